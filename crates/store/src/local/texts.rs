//! Texts by key, in a storage that may be full, and that other tabs write to as well.

use std::{
    collections::{BTreeMap, HashMap},
    rc::Rc,
};

use crate::{
    key::{self, GAME, NOTE, PREFIX, RESULTS, Values},
    merge::{Value, json},
    record::Record,
    shard::Shard,
};

/// About how many characters a browser's `localStorage` holds.
pub const QUOTA: usize = 5_000_000;

/// It changes at each reset, which tells the other tabs that the data is not merely missing.
const RESET: &str = "note:reset";
/// What that key holds while the others are being removed.
const RESET_BEGUN: &str = "null";

/// Key-value storage that may refuse a write, such as a browser's `localStorage`.
pub trait Backend {
    fn get(&self, key: &str) -> Option<String>;
    /// Says whether the text, which is JSON, was kept. If not, the old one stays.
    fn set(&mut self, key: &str, text: &str) -> bool;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// A backend that lasts as long as its store.
pub type Memory = BTreeMap<String, String>;

impl Backend for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> bool {
        self.insert(key.to_owned(), text.to_owned());
        true
    }

    fn remove(&mut self, key: &str) {
        self.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.keys().cloned().collect()
    }
}

/// One tab's view of `localStorage`.
///
/// A browser cannot make a read and a write atomic across tabs, and may refuse a write. So the store
/// holds on to what it has written until both stores have it, and merges it with whatever it finds
/// in its place. A value that cannot be read is set aside, never written over.
pub struct Store {
    pub(crate) backend: Box<dyn Backend>,
    own: BTreeMap<String, Own>,
    pub(super) cache: Cache,
    /// Finished games that have been read from the database, by key.
    pub(crate) recalled: HashMap<String, Record>,
    last_reset: Option<String>,
    resets: u32,
    writes: u32,
    has_set_aside: bool,
}

/// A value that this tab has written.
struct Own {
    text: String,
    /// What the backend had afterwards.
    stored: Option<String>,
    is_in_database: bool,
    mend: Mend,
}

/// Merges this tab's text at a key with another tab's. Each value names its own, so that a screen
/// which only writes settings need not download the merge of games.
pub(super) type Mend = fn(&mut Store, key: &str, ours: &str, theirs: &str) -> Option<String>;

fn mend_value(store: &mut Store, key: &str, ours: &str, theirs: &str) -> Option<String> {
    let mut value = Value::read(key, ours)?;
    if let Some(branch) = value.merge(store.read_or_set_aside(key, theirs)?) {
        store.add_game(branch);
    }
    Some(value.text())
}

/// For a value of which there is nothing to merge.
pub(super) const KEEP_OURS: Mend = |_, _, _, _| None;

impl Own {
    fn is_stored(&self) -> bool {
        self.stored.as_ref() == Some(&self.text)
    }

    fn is_kept(&self) -> bool {
        self.is_in_database || self.is_stored()
    }
}

/// What has been read, since the screens ask about years of results at every visit.
#[derive(Default)]
pub(super) struct Cache {
    /// In order.
    keys: Option<Vec<String>>,
    pub games: Option<Rc<[Record]>>,
    pub shards: HashMap<String, Rc<Shard>>,
    /// Rises whenever a result may have changed.
    pub revision: u32,
}

impl Store {
    pub fn new(backend: Box<dyn Backend>) -> Self {
        Self {
            last_reset: backend.get(&[PREFIX, RESET].concat()),
            backend,
            own: BTreeMap::new(),
            cache: Cache::default(),
            recalled: HashMap::new(),
            resets: 0,
            writes: 0,
            has_set_aside: false,
        }
    }

    /// A store of its own, in memory, with the same values.
    pub(crate) fn copy(&mut self) -> Self {
        let values = self.values().into_iter();
        let memory: Memory = (values.map(|(key, text)| ([PREFIX, &key].concat(), text))).collect();
        Self::new(Box::new(memory))
    }

    /// Forgets what it has read at a key that another tab has written, or at every key.
    pub fn refresh(&mut self, key: Option<&str>) {
        self.cache.keys = None;
        match key {
            Some(key) => self.forget(key),
            None => {
                let revision = self.cache.revision + 1;
                self.cache = Cache::default();
                self.cache.revision = revision;
            }
        }
    }

    fn forget(&mut self, key: &str) {
        if key.starts_with(GAME) {
            self.cache.games = None;
            self.recalled.remove(key);
        } else if key.starts_with(RESULTS) {
            self.cache.shards.remove(key);
            self.cache.revision += 1;
        }
    }

    /// The keys that begin with `kind`, in order.
    pub(crate) fn keys(&mut self, kind: &str) -> Vec<String> {
        let keys = self.cache.keys.get_or_insert_with(|| {
            let stored = self.backend.keys();
            let ours = stored.iter().filter_map(|key| key.strip_prefix(PREFIX));
            let mut keys = Vec::from_iter(ours.map(str::to_owned).chain(self.own.keys().cloned()));
            keys.sort();
            keys.dedup();
            keys
        });
        let from_kind = keys[keys.partition_point(|key| key.as_str() < kind)..].iter();
        (from_kind.take_while(|key| key.starts_with(kind)).cloned()).collect()
    }

    /// Everything but the notes.
    pub(crate) fn values(&mut self) -> Values {
        let keys = (self.keys("").into_iter()).filter(|key| !key.starts_with(NOTE));
        (keys.filter_map(|key| self.text(&key).map(|text| (key, text)))).collect()
    }

    pub(crate) fn text(&mut self, key: &str) -> Option<String> {
        let stored = self.backend.get(&[PREFIX, key].concat());
        let Some(own) = self.own.get(key) else {
            return stored;
        };
        let (text, mend) = (own.text.clone(), own.mend);
        if own.stored == stored {
            return Some(text);
        }
        let merged = stored.and_then(|theirs| mend(self, key, &text, &theirs));
        let text = merged.unwrap_or(text);
        self.write_with(key, text.clone(), mend);
        Some(text)
    }

    pub(crate) fn value(&mut self, key: &str) -> Option<Value> {
        let text = self.text(key)?;
        self.read_or_set_aside(key, &text)
    }

    pub(crate) fn read_or_set_aside(&mut self, key: &str, text: &str) -> Option<Value> {
        let value = Value::read(key, text);
        if value.is_none() {
            self.set_aside(key, text);
        }
        value
    }

    /// Keeps a text under another key. Its own key is cleared once that is safe.
    pub(crate) fn set_aside(&mut self, key: &str, text: &str) {
        let aside = key::aside(key, text);
        if !self.own.contains_key(&aside) {
            self.write_with(&aside, json(&text), KEEP_OURS);
        }
        self.has_set_aside = true;
        let stored = self.backend.get(&[PREFIX, key].concat());
        if !self.is_blocked(key) && stored.as_deref() == Some(text) {
            self.backend.remove(&[PREFIX, key].concat());
            self.refresh(Some(key));
        }
    }

    /// Whether the only stored copy of an unreadable text is still at this key.
    fn is_blocked(&self, key: &str) -> bool {
        let aside = format!("{}{key}:", key::ASIDE);
        let is_its = |(key, own): (&String, &Own)| key.starts_with(&aside) && !own.is_kept();
        self.own.iter().any(is_its)
    }

    /// Writes over a value that the caller has just read.
    pub(crate) fn write(&mut self, key: &str, text: String) {
        self.write_with(key, text, mend_value);
    }

    pub(super) fn write_with(&mut self, key: &str, text: String, mend: Mend) {
        let whole_key = [PREFIX, key].concat();
        let stored = match !self.is_blocked(key) && self.backend.set(&whole_key, &text) {
            true => Some(text.clone()),
            false => self.backend.get(&whole_key),
        };
        let same = self.own.get(key).filter(|own| own.text == text);
        let is_in_database = key.starts_with(NOTE) || same.is_some_and(|own| own.is_in_database);
        let writes = self.writes;
        self.writes += u32::from(same.is_none());
        let own = Own {
            text,
            stored,
            is_in_database,
            mend,
        };
        self.hold(key, own);
        if self.writes != writes {
            self.forget(key);
        }
        if let Some(keys) = &mut self.cache.keys
            && let Err(at) = keys.binary_search_by(|known| known.as_str().cmp(key))
        {
            keys.insert(at, key.to_owned());
        }
    }

    fn hold(&mut self, key: &str, own: Own) {
        match own.is_stored() && own.is_in_database {
            true => self.own.remove(key),
            false => self.own.insert(key.to_owned(), own),
        };
    }

    /// Merges a value with the one at its key.
    pub(crate) fn add(&mut self, key: &str, value: Value) {
        let Some(before) = self.value(key) else {
            return self.write(key, value.text());
        };
        let mut merged = before.clone();
        if let Some(branch) = merged.merge(value) {
            self.add_game(branch);
        }
        if merged != before {
            self.write(key, merged.text());
        }
    }

    pub(crate) fn remove(&mut self, key: &str) {
        self.own.remove(key);
        if !self.is_blocked(key) {
            self.backend.remove(&[PREFIX, key].concat());
        }
        self.forget(key);
        if let Some(keys) = &mut self.cache.keys {
            keys.retain(|known| known != key);
        }
    }

    /// Writes again whatever found no room, or was written over.
    pub fn catch_up(&mut self) {
        self.resets();
        if self.is_being_reset() {
            return;
        }
        for key in self.own.keys().cloned().collect::<Vec<_>>() {
            if let Some(text) = self.text(&key)
                && let Some(own) = self.own.get(&key).filter(|own| !own.is_stored())
            {
                self.write_with(&key, text, own.mend);
            }
        }
    }

    /// Rises with each new text that is written.
    pub fn writes(&self) -> u32 {
        self.writes
    }

    /// The keys that this tab has written, and that the database has yet to get.
    pub fn unsynced(&self) -> impl Iterator<Item = &String> {
        let unsynced = self.own.iter().filter(|(_, own)| !own.is_in_database);
        unsynced.map(|(key, _)| key)
    }

    /// Notes that the database has the value at this key.
    pub(crate) fn mark_synced(&mut self, key: &str) {
        if let Some(mut own) = self.own.remove(key) {
            own.is_in_database = true;
            self.hold(key, own);
        }
    }

    /// Whether `localStorage` lacks something that it should have.
    pub fn is_full(&self) -> bool {
        self.own.values().any(|own| !own.is_stored())
    }

    /// The values that neither store has.
    pub fn only_in_memory(&self) -> Values {
        let unkept = self.own.iter().filter(|(_, own)| !own.is_kept());
        (unkept.map(|(key, own)| (key.clone(), own.text.clone()))).collect()
    }

    /// The characters that the values of a kind take in `localStorage`. Every kind begins with "".
    pub fn room_in_use(&mut self, kind: &str) -> usize {
        let keys = self.keys(kind).into_iter();
        let keys = keys.map(|key| [PREFIX, &key].concat());
        (keys.map(|key| key.len() + self.backend.get(&key).map_or(0, |text| text.len()))).sum()
    }

    /// Whether a value has been set aside since the last call.
    pub fn take_has_set_aside(&mut self) -> bool {
        std::mem::take(&mut self.has_set_aside)
    }

    /// Removes our keys, and no others. `mark` differs from that of any earlier reset.
    pub(crate) fn reset(&mut self, mark: u64) {
        let mark_key = [PREFIX, RESET].concat();
        self.backend.set(&mark_key, RESET_BEGUN);
        for key in self.backend.keys() {
            if key.starts_with(PREFIX) && key != mark_key {
                self.backend.remove(&key);
            }
        }
        let mark = json(&mark.to_string());
        self.backend.set(&mark_key, &mark);
        self.start_afresh(Some(mark));
    }

    /// Whether another tab is in the middle of a reset. Its removals arrive here one at a time, and
    /// must not be taken for losses to mend.
    pub fn is_being_reset(&self) -> bool {
        let mark = self.backend.get(&[PREFIX, RESET].concat());
        mark.as_deref() == Some(RESET_BEGUN) && mark != self.last_reset
    }

    /// How many times any tab has reset the data since this one was opened.
    pub fn resets(&mut self) -> u32 {
        let mark = self.backend.get(&[PREFIX, RESET].concat());
        if mark.is_some() && mark != self.last_reset && !self.is_being_reset() {
            self.start_afresh(mark);
        }
        self.resets
    }

    fn start_afresh(&mut self, mark: Option<String>) {
        self.own.clear();
        self.recalled.clear();
        self.refresh(None);
        (self.last_reset, self.resets) = (mark, self.resets + 1);
    }
}
