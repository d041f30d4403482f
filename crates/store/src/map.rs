//! Named maps, for whatever the app keeps besides games and results: settings, progress, pointers.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The most characters of settings and progress, all of which must fit in `localStorage`.
pub const LONGEST_MAPS: usize = 1_000_000;

/// A rank and a value for each name. Two copies merge name by name, and the greater rank stays. So a
/// rank that is a time makes the later win, and a count makes the greatest win.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Map(BTreeMap<String, (u64, String)>);

impl Map {
    /// An entry's value, unless it is missing or empty.
    pub fn get(&self, name: &str) -> Option<&str> {
        Some(self.0.get(name)?.1.as_str()).filter(|value| !value.is_empty())
    }

    /// An entry's rank, or 0.
    pub fn rank(&self, name: &str) -> u64 {
        self.0.get(name).map_or(0, |(rank, _)| *rank)
    }

    /// Sets a value at `wall`, in milliseconds since 1970: the later wins. An empty value is a
    /// removal, which merges like any other.
    pub fn set(&mut self, name: &str, value: &str, wall: u64) {
        self.raise(name, wall.max(self.rank(name).saturating_add(1)), value);
    }

    /// Sets an entry, unless it has a greater rank already.
    pub fn raise(&mut self, name: &str, rank: u64, value: &str) {
        let entry = (rank, value.to_owned());
        if self.0.get(name) < Some(&entry) {
            self.0.insert(name.to_owned(), entry);
        }
    }

    /// Each name, with its rank and its value.
    pub fn entries(&self) -> impl Iterator<Item = (&str, u64, &str)> {
        (self.0.iter()).map(|(name, (rank, value))| (name.as_str(), *rank, value.as_str()))
    }

    pub fn merge(&mut self, other: &Self) {
        for (name, rank, value) in other.entries() {
            self.raise(name, rank, value);
        }
    }

    /// How many of its entries say something else than `earlier` did.
    pub(crate) fn changes_since(&self, earlier: &Self) -> usize {
        let is_changed = |name: &&String| match earlier.0.contains_key(*name) {
            true => self.get(name) != earlier.get(name),
            false => true,
        };
        self.0.keys().filter(is_changed).count()
    }
}
