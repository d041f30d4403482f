//! Everything that Deduce keeps, over any key-value storage. `docs/storage.md` has the formats.

pub(crate) mod annex;
pub(crate) mod backup;
pub(crate) mod choice;
pub(crate) mod key;
pub(crate) mod map;
pub(crate) mod results;
pub(crate) mod value;
pub(crate) mod writing;

pub use backup::{Backup, BadBackup, Changes};

use choice::{Choice, unwrap, wrap};
use key::{Key, SAVE, SETTING, SIDE, aside_value};
use writing::Held;

use crate::{Outcome, Save, Slot, Unreadable, rules::Rules, save};

/// What every key of ours begins with. Other sites on the same origin share the storage.
pub const PREFIX: &str = "deduce:";

/// Key-value storage that may refuse a write, such as a browser's `localStorage`.
pub trait Backend {
    fn get(&self, key: &str) -> Option<String>;
    /// Returns whether the value was kept. If not, the old value stays.
    fn set(&mut self, key: &str, value: &str) -> bool;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// Saves, results and settings.
///
/// A value that cannot be read is set aside, never overwritten. A value that cannot be written is
/// held in memory, so that play goes on and a backup still has it.
pub struct Store {
    backend: Box<dyn Backend>,
    /// Values that the backend refused.
    unsaved: Vec<Held>,
    /// Keys whose unreadable value could not be copied aside, and so stays where it is.
    blocked: Vec<String>,
    /// The results logged since the start, should another tab write over one.
    logged: Vec<(String, Outcome)>,
    /// The maps and annexes as they were last written here, for the same reason.
    written: Vec<(String, String)>,
    /// The rules of the games that have been opened, by their slots' names.
    rules: Vec<(String, Rules)>,
    newly_aside: Option<Unreadable>,
}

impl Store {
    pub fn new(backend: Box<dyn Backend>) -> Self {
        Self {
            backend,
            unsaved: Vec::new(),
            blocked: Vec::new(),
            logged: Vec::new(),
            written: Vec::new(),
            rules: Vec::new(),
            newly_aside: None,
        }
    }

    pub fn setting(&mut self, name: &str) -> Option<String> {
        let key = [SETTING, name].concat();
        let read = unwrap(&self.get(&key)?);
        self.or_aside(&key, read)
    }

    pub fn set_setting(&mut self, name: &str, value: &str) {
        if self.setting(name).as_deref() != Some(value) {
            self.set(&[SETTING, name].concat(), &wrap(value));
        }
    }

    /// Stores a setting that the player chose at `wall`, in milliseconds since 1970.
    #[doc(hidden)]
    pub fn choose_setting(&mut self, name: &str, value: &str, wall: u64) {
        if self.setting(name).as_deref() != Some(value) {
            let key = [SETTING, name].concat();
            let earlier = self.get(&key).and_then(|text| Choice::read(&text).ok());
            let chosen = earlier.map_or(wall, |earlier| wall.max(earlier.chosen + 1));
            let value = value.to_owned();
            self.set(&key, &Choice { chosen, value }.text());
        }
    }

    pub fn save(&mut self, slot: &Slot) -> Option<Save> {
        let read = Save::read(&self.save_text(slot)?);
        self.or_aside(&save_key(slot), read)
    }

    /// A slot's stored text, which is a cheap way to see whether another tab has changed it.
    pub fn save_text(&self, slot: &Slot) -> Option<String> {
        self.get(&save_key(slot))
    }

    /// Writes over a slot that the caller has read, and returns the stored text.
    pub fn set_save(&mut self, slot: &Slot, save: &Save) -> String {
        let text = save::write(save);
        self.set(&save_key(slot), &text);
        text
    }

    /// Keeps a game for the history, before another takes its slot.
    #[doc(hidden)]
    pub fn keep_past(&mut self, game: &str, save: &Save) {
        let mut save = save.clone();
        save.leave();
        let [own, fork] =
            (save.spare_places()).map(|place| Key::Past(Slot::new(game, place)).to_string());
        let key = if self.get(&own).is_none() { own } else { fork };
        self.set(&key, &save.text());
    }

    /// Sets aside a save that its game could not replay.
    pub fn reject_save(&mut self, slot: &Slot) {
        self.set_aside(&save_key(slot), Unreadable::Damaged);
    }

    /// A side record: something about a slot's game that a save of version 1 has no field for.
    #[doc(hidden)]
    pub fn side(&self, kind: &str, slot: &Slot) -> Option<String> {
        unwrap(&self.get(&side_key(kind, slot))?).ok()
    }

    /// Writes a side record, or removes it for `None`.
    #[doc(hidden)]
    pub fn set_side(&mut self, kind: &str, slot: &Slot, value: Option<&str>) {
        let key = side_key(kind, slot);
        match value {
            Some(value) => self.set(&key, &wrap(value)),
            None => self.remove(&key),
        }
    }

    pub fn slots(&self) -> Vec<Slot> {
        let keys = self.keys(SAVE);
        (keys
            .iter()
            .filter_map(|key| Slot::parse(&key[SAVE.len()..])))
        .collect()
    }

    /// Whether anything is held in memory only.
    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Why a value has been set aside since the last call, if one has.
    pub fn take_newly_aside(&mut self) -> Option<Unreadable> {
        self.newly_aside.take()
    }

    /// Removes our keys, and no others.
    pub fn reset(&mut self) {
        for key in self.keys("") {
            self.backend.remove(&[PREFIX, &key].concat());
        }
        self.forget();
    }

    /// Drops what is held in memory, as when another tab has reset the data.
    pub fn forget(&mut self) {
        self.unsaved.clear();
        self.blocked.clear();
        self.logged.clear();
        self.written.clear();
    }

    /// The text at a key, which is given without the prefix.
    #[doc(hidden)]
    pub fn get(&self, key: &str) -> Option<String> {
        match self.unsaved.iter().find(|held| held.key == key) {
            Some(held) => Some(held.value.clone()),
            None => self.get_stored(key),
        }
    }

    fn get_stored(&self, key: &str) -> Option<String> {
        match self.is_blocked(key) {
            true => None,
            false => self.backend.get(&[PREFIX, key].concat()),
        }
    }

    fn is_blocked(&self, key: &str) -> bool {
        self.blocked.iter().any(|blocked| blocked == key)
    }

    /// Our keys that begin with `kind`, without the prefix.
    #[doc(hidden)]
    pub fn keys(&self, kind: &str) -> Vec<String> {
        let stored = self.backend.keys();
        let mut keys: Vec<String> = (stored.iter())
            .filter_map(|key| key.strip_prefix(PREFIX).map(str::to_owned))
            .collect();
        for Held { key, .. } in &self.unsaved {
            if !keys.contains(key) {
                keys.push(key.clone());
            }
        }
        keys.retain(|key| key.starts_with(kind));
        keys
    }

    fn or_aside<T>(&mut self, key: &str, read: Result<T, Unreadable>) -> Option<T> {
        read.map_err(|why| self.set_aside(key, why)).ok()
    }

    fn set_aside(&mut self, key: &str, why: Unreadable) {
        let Some(text) = self.get(key) else { return };
        self.unsaved.retain(|held| held.key != key);
        let (aside, value) = aside_value(key, &text);
        if self.write_through(&aside, &value) {
            self.backend.remove(&[PREFIX, key].concat());
        } else {
            self.hold(aside, value);
            self.blocked.push(key.to_owned());
        }
        self.newly_aside = Some(why);
    }
}

fn save_key(slot: &Slot) -> String {
    format!("{SAVE}{slot}")
}

fn side_key(kind: &str, slot: &Slot) -> String {
    format!("{SIDE}{kind}:{slot}")
}
