//! Everything that Deduce keeps, over any key-value storage. `docs/storage.md` has the formats.

mod backup;
mod results;

use serde::Serialize;

pub use backup::{Backup, BadBackup, Changes};

use crate::{
    Outcome, Save, Slot, Unreadable,
    save::{self, VERSION},
    slot::fingerprint,
};

/// What every key of ours begins with. Other sites on the same origin share the storage.
pub const PREFIX: &str = "deduce:";

const SAVE: &str = "save:";
const SETTING: &str = "setting:";
const SIDE: &str = "side:";
const ASIDE: &str = "aside:";

/// Key-value storage that may refuse a write, such as a browser's `localStorage`.
pub trait Backend {
    fn get(&self, key: &str) -> Option<String>;
    /// Returns whether the value was kept. If not, the old value stays.
    fn set(&mut self, key: &str, value: &str) -> bool;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// A setting, or the text of a value that was set aside.
#[derive(Serialize)]
struct Text {
    v: u32,
    value: String,
}

fn unwrap(text: &str) -> Result<String, Unreadable> {
    save::read_field(text, "value")
}

fn wrap(value: &str) -> String {
    let value = value.to_owned();
    save::write(&Text { v: VERSION, value })
}

/// Saves, results and settings.
///
/// A value that cannot be read is set aside, never overwritten. A value that cannot be written is
/// held in memory, so that play goes on and a backup still has it.
pub struct Store {
    backend: Box<dyn Backend>,
    /// Values that the backend refused.
    unsaved: Vec<(String, String)>,
    /// Keys whose unreadable value could not be copied aside, and so stays where it is.
    blocked: Vec<String>,
    /// The results logged since the start, should another tab write over one.
    logged: Vec<(String, Outcome)>,
    newly_aside: Option<Unreadable>,
}

impl Store {
    pub fn new(backend: Box<dyn Backend>) -> Self {
        Self {
            backend,
            unsaved: Vec::new(),
            blocked: Vec::new(),
            logged: Vec::new(),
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
            None => {
                self.unsaved.retain(|(unsaved, _)| *unsaved != key);
                self.backend.remove(&[PREFIX, &key].concat());
            }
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
    }

    fn get(&self, key: &str) -> Option<String> {
        match self.unsaved.iter().find(|(unsaved, _)| unsaved == key) {
            Some((_, value)) => Some(value.clone()),
            None if self.is_blocked(key) => None,
            None => self.backend.get(&[PREFIX, key].concat()),
        }
    }

    fn set(&mut self, key: &str, value: &str) {
        self.unsaved.retain(|(unsaved, _)| unsaved != key);
        if !self.write_through(key, value) {
            self.unsaved.push((key.to_owned(), value.to_owned()));
            return;
        }
        // There is room, so there may now be room for the rest.
        for (key, value) in std::mem::take(&mut self.unsaved) {
            if !self.write_through(&key, &value) {
                self.unsaved.push((key, value));
            }
        }
    }

    fn write_through(&mut self, key: &str, value: &str) -> bool {
        !self.is_blocked(key) && self.backend.set(&[PREFIX, key].concat(), value)
    }

    fn is_blocked(&self, key: &str) -> bool {
        self.blocked.iter().any(|blocked| blocked == key)
    }

    /// Our keys that begin with `kind`, without the prefix.
    fn keys(&self, kind: &str) -> Vec<String> {
        let stored = self.backend.keys();
        let mut keys: Vec<String> = (stored.iter())
            .filter_map(|key| key.strip_prefix(PREFIX).map(str::to_owned))
            .collect();
        for (key, _) in &self.unsaved {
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
        self.unsaved.retain(|(unsaved, _)| unsaved != key);
        let (aside, value) = aside(key, &text);
        if self.write_through(&aside, &value) {
            self.backend.remove(&[PREFIX, key].concat());
        } else {
            self.unsaved.push((aside, value));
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

/// The key and the value under which a text is set aside.
fn aside(key: &str, text: &str) -> (String, String) {
    (format!("{ASIDE}{key}:{:x}", fingerprint(text)), wrap(text))
}
