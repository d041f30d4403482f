//! What is kept of a game besides its moves.

use super::{
    Store,
    choice::{unwrap, wrap},
    key::Key,
    map::unite_sorted,
};
use crate::Unreadable;

/// A set of entries that only grows, each with the milliseconds of play before it. It belongs to a
/// save's id, and goes wherever that game goes. Two copies merge by union.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Annex(Vec<(u32, String)>);

impl Annex {
    pub fn read(text: &str) -> Result<Self, Unreadable> {
        let entry = |entry: &str| {
            let (time, text) = entry.split_once(':')?;
            Some((time.parse().ok()?, text.to_owned()))
        };
        let entries: Option<Vec<_>> = unwrap(text)?.split_terminator(' ').map(entry).collect();
        let entries = entries.filter(|entries| entries.is_sorted());
        entries.map(Self).ok_or(Unreadable::Damaged)
    }

    pub fn text(&self) -> String {
        let entries = self.0.iter().map(|(time, text)| format!("{time}:{text} "));
        wrap(&entries.collect::<String>())
    }

    /// In order of time.
    pub fn entries(&self) -> &[(u32, String)] {
        &self.0
    }

    /// Adds an entry after all the others, at `time` or as soon after it as that allows. Like a
    /// move, an entry has no spaces: any are dropped.
    pub fn push(&mut self, time: u32, text: &str) {
        let earliest = self.0.last().map_or(0, |(last, _)| last.saturating_add(1));
        self.unite(Self(vec![(time.max(earliest), text.split(' ').collect())]));
    }

    pub fn unite(&mut self, other: Self) {
        self.0 = unite_sorted(std::mem::take(&mut self.0), other.0, PartialEq::eq);
    }
}

#[doc(hidden)]
impl Store {
    /// The annex of the save with this `id`, among the slots of `game`.
    pub fn annex(&mut self, game: &str, id: u64) -> Annex {
        let key = Key::Annex(game, id).to_string();
        let read = self.get(&key).map(|text| Annex::read(&text));
        (read.and_then(|read| self.or_aside(&key, read))).unwrap_or_default()
    }

    /// Unites an annex with the stored one.
    pub fn add_to_annex(&mut self, game: &str, id: u64, more: &Annex) {
        let mut annex = self.annex(game, id);
        let before = annex.0.len();
        annex.unite(more.clone());
        if annex.0.len() > before {
            self.set_and_watch(Key::Annex(game, id).to_string(), annex.text());
        }
    }
}
