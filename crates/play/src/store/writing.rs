//! Writing to a storage that may be full, and that other tabs write to as well.

use super::{PREFIX, Store, key::Key, save_key, value::Value};
use crate::{Place, Save, Slot, rules::Rules};

/// A value that the backend refused.
pub(super) struct Held {
    pub key: String,
    pub value: String,
    /// What the backend had then. If that changes, another tab has written, and the two are merged.
    stored: Option<String>,
}

/// Why [`Store::swap`] changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refused {
    /// The value is no longer the one expected.
    Changed,
    Full,
}

impl Store {
    /// Gives the rules with which a late write of one of this game's saves is merged.
    #[doc(hidden)]
    pub fn set_rules(&mut self, game: &str, rules: Rules) {
        self.rules.retain(|(known, _)| known != game);
        self.rules.push((game.to_owned(), rules));
    }

    /// Writes a value, or holds it in memory if there is no room.
    #[doc(hidden)]
    pub fn set(&mut self, key: &str, value: &str) {
        if let Some(held) = self.unsaved.iter_mut().find(|held| held.key == key) {
            value.clone_into(&mut held.value);
        } else if !self.write_through(key, value) {
            return self.hold(key.to_owned(), value.to_owned());
        }
        self.write_what_is_held();
    }

    /// Writes or removes a value if it is still `expected`. Nothing is held in memory.
    #[doc(hidden)]
    pub fn swap(
        &mut self,
        key: &str,
        expected: Option<&str>,
        value: Option<&str>,
    ) -> Result<(), Refused> {
        if self.get(key).as_deref() != expected {
            return Err(Refused::Changed);
        }
        match value {
            Some(value) if !self.write_through(key, value) => return Err(Refused::Full),
            Some(_) => self.unsaved.retain(|held| held.key != key),
            None => self.remove(key),
        }
        Ok(())
    }

    /// Takes in what other tabs have stored, and writes again whatever of ours they wrote over: a
    /// browser cannot make a read and a write atomic across tabs.
    #[doc(hidden)]
    pub fn catch_up(&mut self) {
        self.write_what_is_held();
        self.mend_results();
        for (key, ours) in std::mem::take(&mut self.written) {
            // A value that is gone was reset or archived.
            let Some(stored) = self.get(&key) else {
                continue;
            };
            match self.unite_texts(&key, &ours, &stored) {
                Some(united) if united != stored => self.set_and_watch(key, united),
                _ => self.written.push((key, ours)),
            }
        }
    }

    pub(super) fn set_and_watch(&mut self, key: String, value: String) {
        self.set(&key, &value);
        self.written.retain(|(written, _)| *written != key);
        self.written.push((key, value));
    }

    pub(super) fn remove(&mut self, key: &str) {
        self.unsaved.retain(|held| held.key != key);
        if !self.is_blocked(key) {
            self.backend.remove(&[PREFIX, key].concat());
        }
    }

    pub(super) fn write_through(&mut self, key: &str, value: &str) -> bool {
        !self.is_blocked(key) && self.backend.set(&[PREFIX, key].concat(), value)
    }

    pub(super) fn hold(&mut self, key: String, value: String) {
        let stored = self.get_stored(&key);
        self.unsaved.push(Held { key, value, stored });
    }

    fn write_what_is_held(&mut self) {
        for mut held in std::mem::take(&mut self.unsaved) {
            if let Some(theirs) = self.get_stored(&held.key)
                && held.stored.as_ref() != Some(&theirs)
            {
                match self.unite_texts(&held.key, &held.value, &theirs) {
                    Some(united) => held.value = united,
                    None => {
                        let (key, value) = super::aside_value(&held.key, &theirs);
                        self.write_or_hold(key, value);
                    }
                }
            }
            self.write_or_hold(held.key, held.value);
        }
    }

    fn write_or_hold(&mut self, key: String, value: String) {
        if !self.write_through(&key, &value) {
            self.hold(key, value);
        }
    }

    /// Two values of one key as one, unless either cannot be read.
    fn unite_texts(&mut self, key: &str, ours: &str, theirs: &str) -> Option<String> {
        let key = Key::parse(key)?;
        if let Key::Save(slot) | Key::Past(slot) = &key {
            let (ours, theirs) = (Save::read(ours).ok()?, Save::read(theirs).ok()?);
            return Some(self.unite_saves(slot, ours, theirs)?.text());
        }
        let mut value = Value::read(&key, theirs).ok()?;
        value.unite(Value::read(&key, ours).ok()?);
        Some(value.text())
    }

    /// The game for the slot. If the two cannot be one, ours is kept in a place of its own.
    fn unite_saves(&mut self, slot: &Slot, mut ours: Save, theirs: Save) -> Option<Save> {
        let rules = self.rules.iter().find(|(game, _)| *game == slot.game);
        let rules = rules.map(|&(_, rules)| rules);
        let mut theirs = match rules {
            Some(rules) => (rules.replay)(&theirs)?,
            None => theirs,
        };
        if ours.continues(&theirs) {
            ours.take_in(&theirs);
            return Some(ours);
        }
        if theirs.continues(&ours) {
            theirs.take_in(&ours);
            return Some(theirs);
        }
        if let Some(united) = rules.and_then(|rules| (rules.interleave)(&ours, &theirs)) {
            return Some(united);
        }
        if theirs.is_untouched() {
            return Some(ours);
        }
        if !ours.is_untouched() {
            // Away from its date, a daily is no longer the daily.
            ours.ranked &= !matches!(slot.place, Place::Daily(_));
            let [own, fork] = (ours.spare_places()).map(|to| save_key(&Slot::new(&slot.game, to)));
            let is_free = self.get(&own).is_none();
            self.write_or_hold(if is_free { own } else { fork }, ours.text());
        }
        Some(theirs)
    }
}
