//! Named maps, for whatever the app keeps besides games, results and settings.

use serde::Serialize;

use super::{Store, key::Key};
use crate::{
    Json, Unreadable,
    save::{self, VERSION},
};

/// Entries by name. Two copies merge name by name, and the entry of greater rank stays. So a rank
/// that is a time makes the later win, a count makes the greatest win, and separate names unite.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Map(Vec<Entry>);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub name: String,
    pub rank: u64,
    pub value: String,
}

#[derive(Serialize)]
struct Stored<'a> {
    v: u32,
    entries: Vec<(&'a str, u64, &'a str)>,
}

/// The greatest integer that reads back.
const HIGHEST_RANK: u64 = i64::MAX as u64;

impl Map {
    pub fn read(text: &str) -> Result<Self, Unreadable> {
        let entry = |entry: &Json| match entry.list()? {
            [name, rank, value] => Some(Entry {
                name: name.text()?.to_owned(),
                rank: rank.integer()?,
                value: value.text()?.to_owned(),
            }),
            _ => None,
        };
        let json = save::read(text)?;
        let list = json.field("entries").and_then(Json::list);
        let entries: Option<Vec<_>> = list.and_then(|list| list.iter().map(entry).collect());
        let entries = entries.filter(|entries| entries.is_sorted_by(|a, b| a.name < b.name));
        entries.map(Self).ok_or(Unreadable::Damaged)
    }

    pub fn text(&self) -> String {
        let entries = (self.0.iter()).map(|entry| (&*entry.name, entry.rank, &*entry.value));
        save::write(&Stored {
            v: VERSION,
            entries: entries.collect(),
        })
    }

    /// In order of name.
    pub fn entries(&self) -> &[Entry] {
        &self.0
    }

    pub fn entry(&self, name: &str) -> Option<&Entry> {
        let found = self.0.binary_search_by(|entry| (*entry.name).cmp(name));
        self.0.get(found.ok()?)
    }

    /// An entry's value, unless it is missing or empty.
    pub fn get(&self, name: &str) -> Option<&str> {
        Some(&*self.entry(name)?.value).filter(|value| !value.is_empty())
    }

    /// An entry's rank, or 0.
    pub fn rank(&self, name: &str) -> u64 {
        self.entry(name).map_or(0, |entry| entry.rank)
    }

    /// Sets a value at `wall`, in milliseconds since 1970: the later wins. An empty value is a
    /// removal, which merges like any other.
    pub fn set(&mut self, name: &str, value: &str, wall: u64) {
        self.raise(name, wall.max(self.rank(name) + 1), value);
    }

    /// Sets an entry, unless it has a greater rank already.
    pub fn raise(&mut self, name: &str, rank: u64, value: &str) {
        self.unite(Self(vec![Entry {
            name: name.to_owned(),
            rank: rank.min(HIGHEST_RANK),
            value: value.to_owned(),
        }]));
    }

    pub fn unite(&mut self, other: Self) {
        let ours = std::mem::take(&mut self.0);
        self.0 = unite_sorted(ours, other.0, |a, b| a.name == b.name);
    }
}

/// Two rising lists as one. Of items that are `alike`, the greatest stays.
pub(super) fn unite_sorted<T: Ord>(
    mut ours: Vec<T>,
    mut theirs: Vec<T>,
    alike: fn(&T, &T) -> bool,
) -> Vec<T> {
    let mut united: Vec<T> = Vec::new();
    while let Some(greatest) = match ours.last() > theirs.last() {
        true => ours.pop(),
        false => theirs.pop(),
    } {
        if !united.last().is_some_and(|last| alike(last, &greatest)) {
            united.push(greatest);
        }
    }
    united.reverse();
    united
}

#[doc(hidden)]
impl Store {
    pub fn map(&mut self, name: &str) -> Map {
        let key = Key::Map(name).to_string();
        let read = self.get(&key).map(|text| Map::read(&text));
        (read.and_then(|read| self.or_aside(&key, read))).unwrap_or_default()
    }

    pub fn edit_map(&mut self, name: &str, edit: impl FnOnce(&mut Map)) {
        let before = self.map(name);
        let mut map = before.clone();
        edit(&mut map);
        if map != before {
            self.set_and_watch(Key::Map(name).to_string(), map.text());
        }
    }
}
