//! The one merge, for tabs, the two stores, files and codes. It needs no game's rules. Merging twice
//! changes nothing, and two copies give the same in either order.

use std::cmp::Reverse;

use serde::Serialize;

use crate::{
    key::{self, fingerprint},
    log::{Action, Entry, Hand, Log},
    map::Map,
    outcome::Outcome,
    record::{Id, Record, Verdict},
    shard::Shard,
};

/// Anything that is kept in both stores.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Value {
    Game(Record),
    Results(Shard),
    Map(Map),
    Aside(String),
}

impl Value {
    /// The value at a key, unless its text is damaged or of a kind that this release does not know.
    pub fn read(key: &str, text: &str) -> Option<Self> {
        let kind = key.split_inclusive(':').next()?;
        match kind {
            key::GAME => {
                let record: Record = serde_json::from_str(text).ok()?;
                (record.key() == key && record.log.entries().is_sorted())
                    .then_some(Self::Game(record))
            }
            key::RESULTS => serde_json::from_str(text).map(Self::Results).ok(),
            key::MAP => serde_json::from_str(text).map(Self::Map).ok(),
            key::ASIDE => serde_json::from_str(text).map(Self::Aside).ok(),
            _ => None,
        }
    }

    /// A text that cannot be read as it is kept, with its key.
    pub fn aside(key: &str, text: &str) -> (String, Self) {
        (key::aside(key, text), Self::Aside(text.to_owned()))
    }

    pub fn text(&self) -> String {
        json(self)
    }

    /// Takes in another copy. Of a game that has gone two ways, it gives back the other way.
    pub fn merge(&mut self, other: Self) -> Option<Record> {
        match (self, other) {
            (Self::Game(ours), Self::Game(theirs)) => return ours.merge(theirs),
            (Self::Results(ours), Self::Results(theirs)) => ours.merge(&theirs),
            (Self::Map(ours), Self::Map(theirs)) => ours.merge(&theirs),
            // The key of a text that is set aside has its hash.
            _ => {}
        }
        None
    }
}

pub fn json(value: &impl Serialize) -> String {
    // Our formats are made of strings and integers, which always serialise.
    serde_json::to_string(value).unwrap_or_default()
}

impl Record {
    /// Takes in another copy of this record.
    ///
    /// A finished copy closes an unfinished one, and of two endings the better stays. Two unfinished
    /// copies become one with every entry of both. But if each has moves of its own from different
    /// devices, a mixture would be a game that nobody played. Then one keeps the id, and the other
    /// is given back as a branch, under an id that is the same wherever and whenever they meet.
    pub fn merge(&mut self, mut other: Self) -> Option<Self> {
        let (ours, theirs) = (own_moves(self, &other), own_moves(&other, self));
        let has_parted = self.puzzle != other.puzzle || have_parted(&ours, &theirs);
        let is_theirs_first = precedence(&other, &theirs) < precedence(self, &ours);
        let parting = match is_theirs_first {
            true => ours.first().map(identity),
            false => theirs.first().map(identity),
        };
        if is_theirs_first {
            std::mem::swap(self, &mut other);
        }
        match self.outcome() {
            Some(outcome) if has_parted => other.beside(&outcome),
            Some(_) => None,
            None if has_parted => Some(other.branch(&parting?)),
            None => {
                self.unite(other);
                None
            }
        }
    }

    /// What is left of this copy, now that its game has a better ending: a branch, if it was played
    /// to another end.
    pub(crate) fn beside(self, better: &Outcome) -> Option<Self> {
        let ours = self.outcome()?;
        let is_kept = ours.verdict != Verdict::GivenUp && !ours.is_same_ending(better);
        is_kept.then(|| self.branch(&format!("{} {}", ours.finished, ours.millis)))
    }

    fn branch(self, parting: &str) -> Self {
        Self {
            id: Id::new(fingerprint(&format!("{} {parting}", self.root()))),
            branch_of: Some(self.root()),
            ..self
        }
    }

    fn unite(&mut self, other: Self) {
        // A draft belongs to the position in which it was typed.
        let recency = |it: &Self| (it.log.moves().count(), it.played, it.draft.clone());
        if recency(&other) > recency(self) {
            self.draft.clone_from(&other.draft);
        }
        self.played = self.played.max(other.played);
        self.log = unite_logs(&self.log, &other.log);
        self.started = self.started.into_iter().chain(other.started).min();
        self.is_under_way |= other.is_under_way;
        self.clock = self.clock.max(other.clock);
    }
}

fn own_moves<'a>(record: &'a Record, other: &Record) -> Vec<Entry<'a>> {
    let mut entries = record.log.beyond(&other.log);
    entries.retain(|entry| matches!(entry.action, Action::Move(_)));
    entries
}

fn have_parted(ours: &[Entry], theirs: &[Entry]) -> bool {
    let (Some(first), Some(_)) = (ours.first(), theirs.first()) else {
        return false;
    };
    let is_elsewhere = |entry: &Entry| entry.hand == Hand::UNKNOWN || entry.hand.0 != first.hand.0;
    ours.iter().chain(theirs).any(is_elsewhere)
}

/// The lesser copy keeps the id. No later move changes which of two unfinished copies that is.
fn precedence<'a>(record: &'a Record, own_moves: &[Entry<'a>]) -> impl Ord + use<'a> {
    let ending = record.outcome().map(|outcome| outcome.faults());
    let entries = Reverse(record.log.entries().count());
    let first = own_moves.first().copied();
    let rest = (entries, record.attempt, &record.puzzle);
    (ending.is_none(), ending, first.is_none(), first, rest)
}

fn identity(entry: &Entry) -> String {
    json(&(entry.millis, entry.hand, entry.action))
}

/// Where two tabs have done the same thing at once, the player meant it once.
fn unite_logs(ours: &Log, theirs: &Log) -> Log {
    let (mut our_own, mut twins) = (ours.beyond(theirs), Vec::new());
    let mut entries: Vec<_> = ours.entries().collect();
    for new in theirs.beyond(ours) {
        entries.push(new);
        if let Some(at) = our_own.iter().position(|own| own.action == new.action) {
            twins.push(our_own.remove(at).max(new));
        }
    }
    entries.retain(|entry| !twins.contains(entry));
    entries.sort();
    entries.into_iter().collect()
}
