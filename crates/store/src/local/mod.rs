//! The data that a page reads without waiting: maps, results and the games in use.

mod games;
mod results;
mod texts;

pub use games::{CURRENT, DailyState, LINKS, Place, REMOVED};
pub use results::Series;
pub use texts::{Backend, Memory, QUOTA, Store};

use crate::{
    key::{self, NOTE},
    map::Map,
    merge::{Value, json},
};

/// The map of settings.
pub const SETTINGS: &str = "settings";

/// The note of this device's part of a [`crate::Hand`].
const DEVICE: &str = "device";

impl Store {
    pub fn map(&mut self, name: &str) -> Map {
        match self.value(&key::of_map(name)) {
            Some(Value::Map(map)) => map,
            _ => Map::default(),
        }
    }

    pub fn edit_map(&mut self, name: &str, edit: impl FnOnce(&mut Map)) {
        let before = self.map(name);
        let mut map = before.clone();
        edit(&mut map);
        if map != before {
            self.write_with(&key::of_map(name), json(&map), mend_map);
        }
    }

    /// Something that stays on this device, such as a pause. A name that ends in a colon and a
    /// record's name goes when that game is no longer in use.
    pub fn note(&mut self, name: &str) -> Option<String> {
        serde_json::from_str(&self.text(&[NOTE, name].concat())?).ok()
    }

    /// Writes a note, or removes it for `None`.
    pub fn set_note(&mut self, name: &str, value: Option<&str>) {
        let key = [NOTE, name].concat();
        match value {
            Some(value) => self.write_with(&key, json(&value), texts::KEEP_OURS),
            None => self.remove(&key),
        }
    }

    /// This device's number, which is `random` if it has none yet.
    pub fn device(&mut self, random: u32) -> u32 {
        let known = self.note(DEVICE).and_then(|text| text.parse().ok());
        known.unwrap_or_else(|| {
            let device = random.max(1);
            self.set_note(DEVICE, Some(&device.to_string()));
            device
        })
    }

    /// Whether `localStorage` is new, or has been wiped, since a game was last opened.
    pub fn is_new(&mut self) -> bool {
        self.note(DEVICE).is_none()
    }
}

fn mend_map(store: &mut Store, key: &str, ours: &str, theirs: &str) -> Option<String> {
    let Value::Map(mut map) = store.read_or_set_aside(key, theirs)? else {
        return None;
    };
    map.merge(&serde_json::from_str(ours).ok()?);
    Some(json(&map))
}
