//! The merge of two copies of anything stored but a game, whose place other games may claim.

use super::{
    annex::Annex,
    choice::Choice,
    key::Key,
    map::Map,
    results::{ordered_by, read_shard, write_shard},
};
use crate::{Outcome, Unreadable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Choice(Choice),
    Results(Vec<Outcome>),
    Map(Map),
    Annex(Annex),
}

impl Value {
    pub fn read(key: &Key, text: &str) -> Result<Self, Unreadable> {
        match key {
            Key::Setting(_) | Key::Side(_) | Key::Aside(_) => Choice::read(text).map(Self::Choice),
            Key::Results(..) => read_shard(text).map(Self::Results),
            Key::Map(_) => Map::read(text).map(Self::Map),
            Key::Annex(..) => Annex::read(text).map(Self::Annex),
            Key::Save(_) | Key::Past(_) => Err(Unreadable::Damaged),
        }
    }

    pub fn text(&self) -> String {
        match self {
            Self::Choice(choice) => choice.text(),
            Self::Results(outcomes) => write_shard(outcomes),
            Self::Map(map) => map.text(),
            Self::Annex(annex) => annex.text(),
        }
    }

    /// Takes in another copy of the same key's value, and counts the things that change.
    pub fn unite(&mut self, other: Self) -> usize {
        match (self, other) {
            (Self::Choice(ours), Self::Choice(theirs)) if theirs > *ours => {
                usize::from(std::mem::replace(ours, theirs).value != ours.value)
            }
            (Self::Results(ours), Self::Results(theirs)) => {
                let before = each_once(ours);
                let after = each_once(&[&before[..], &theirs].concat());
                *ours = ordered_by(&after, |outcome| outcome.finished);
                let is_new = |new: &&Outcome| {
                    let old = before.binary_search_by_key(&new.id, |old| old.id);
                    !old.is_ok_and(|old| before[old] == **new)
                };
                after.iter().filter(is_new).count()
            }
            (Self::Map(ours), Self::Map(theirs)) => {
                let entries = theirs.entries().iter();
                let gain = entries
                    .filter(|new| ours.entry(&new.name) < Some(new))
                    .count();
                ours.unite(theirs);
                gain
            }
            (Self::Annex(ours), Self::Annex(theirs)) => {
                let before = ours.entries().len();
                ours.unite(theirs);
                ours.entries().len().saturating_sub(before)
            }
            _ => 0,
        }
    }
}

/// The best result of each id, in order of id.
fn each_once(outcomes: &[Outcome]) -> Vec<Outcome> {
    let mut best: Vec<Outcome> = Vec::new();
    for outcome in ordered_by(outcomes, |outcome| outcome.id) {
        match best.last_mut() {
            Some(last) if last.id == outcome.id => *last = last.or_better(outcome),
            _ => best.push(outcome),
        }
    }
    best
}
