//! The log of results.

use std::collections::BinaryHeap;

use serde::Serialize;

use super::Store;
use crate::{
    Outcome, Unreadable,
    save::{self, VERSION},
};

pub(super) const RESULTS: &str = "results:";

/// A series is spread over this many values by id, so that logging a result reads and writes little.
const SHARDS: u64 = 32;

#[derive(Serialize)]
struct Shard {
    v: u32,
    /// A result and a semicolon, again and again.
    results: String,
}

impl Store {
    /// The results of a series ([`crate::Slot::series`]), in the order they finished.
    pub fn results(&mut self, series: &str) -> Vec<Outcome> {
        let mut outcomes = Vec::new();
        for shard in 0..SHARDS {
            outcomes.extend(self.shard(&shard_key(series, shard)));
        }
        // A heap is far less code in the page than a sort.
        let mut order = BinaryHeap::new();
        for (index, outcome) in outcomes.iter().enumerate() {
            order.push((outcome.finished, index));
        }
        let order = order.into_sorted_vec();
        order.iter().map(|&(_, index)| outcomes[index]).collect()
    }

    /// The result with this id.
    pub fn result(&mut self, series: &str, id: u64) -> Option<Outcome> {
        let shard = self.shard(&shard_key(series, id));
        shard.into_iter().find(|outcome| outcome.id == id)
    }

    /// Adds a result. Of two with the same id, the earlier finish stays.
    pub fn log(&mut self, series: &str, outcome: Outcome) {
        if self.unite(series, &[outcome], true) > 0 {
            self.logged.push((series.to_owned(), outcome));
        }
    }

    /// Logs again any result of this run that another tab has written over: a browser cannot make
    /// a read and a write atomic across tabs.
    pub fn mend_results(&mut self) {
        for (series, outcome) in self.logged.clone() {
            self.unite(&series, &[outcome], true);
        }
    }

    /// Counts the results that are new or finished earlier than ours, and stores them if `write`.
    pub(super) fn unite(&mut self, series: &str, outcomes: &[Outcome], write: bool) -> usize {
        let mut total = 0;
        for number in (0..SHARDS).filter(|&n| outcomes.iter().any(|o| o.id % SHARDS == n)) {
            let key = shard_key(series, number);
            let mut shard = self.shard(&key);
            let before = total;
            for outcome in outcomes.iter().filter(|o| o.id % SHARDS == number) {
                match shard.iter_mut().find(|ours| ours.id == outcome.id) {
                    Some(ours) if ours.finished <= outcome.finished => continue,
                    Some(ours) => *ours = *outcome,
                    None => shard.push(*outcome),
                }
                total += 1;
            }
            if write && total > before {
                self.set(&key, &write_shard(&shard));
            }
        }
        total
    }

    fn shard(&mut self, key: &str) -> Vec<Outcome> {
        let Some(text) = self.get(key) else {
            return Vec::new();
        };
        read_shard(&text).unwrap_or_else(|why| {
            self.set_aside(key, why);
            let whole = salvage(&text, why);
            if !whole.is_empty() {
                self.set(key, &write_shard(&whole));
            }
            whole
        })
    }
}

fn shard_key(series: &str, id: u64) -> String {
    format!("{RESULTS}{series}:{}", id % SHARDS)
}

pub(super) fn read_shard(text: &str) -> Result<Vec<Outcome>, Unreadable> {
    let results = save::read_field(text, "results")?;
    let lines = results.split_terminator(';');
    (lines.map(Outcome::parse).collect::<Option<_>>()).ok_or(Unreadable::Damaged)
}

/// The results that are still whole in a damaged value, so that one bad byte ends no streak.
pub(super) fn salvage(text: &str, why: Unreadable) -> Vec<Outcome> {
    if why != Unreadable::Damaged {
        return Vec::new();
    }
    // What follows the last semicolon may have been cut short.
    let whole = text.rsplit_once(';').map_or("", |(whole, _)| whole);
    whole.split([';', '"']).filter_map(Outcome::parse).collect()
}

fn write_shard(outcomes: &[Outcome]) -> String {
    let results = outcomes
        .iter()
        .map(|outcome| format!("{outcome};"))
        .collect();
    save::write(&Shard {
        v: VERSION,
        results,
    })
}
