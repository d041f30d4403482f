//! The log of results.

use std::collections::BinaryHeap;

use serde::Serialize;

use super::{Store, key::RESULTS};
use crate::{
    Outcome, Unreadable,
    save::{self, VERSION},
};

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
        ordered_by(&self.results_in_any_order(series), |outcome| {
            outcome.finished
        })
    }

    #[doc(hidden)]
    pub fn results_in_any_order(&mut self, series: &str) -> Vec<Outcome> {
        let mut outcomes = Vec::new();
        for shard in 0..SHARDS {
            outcomes.extend(self.shard(&shard_key(series, shard)));
        }
        outcomes
    }

    /// The result with this id.
    pub fn result(&mut self, series: &str, id: u64) -> Option<Outcome> {
        let shard = self.shard(&shard_key(series, id));
        shard.into_iter().find(|outcome| outcome.id == id)
    }

    /// Adds a result. Of two with the same id, the earlier finish stays.
    pub fn log(&mut self, series: &str, outcome: Outcome) {
        let earlier = |ours: Outcome, new: Outcome| match ours.finished <= new.finished {
            true => ours,
            false => new,
        };
        if self.unite_by(earlier, series, &[outcome], true) > 0 {
            self.logged.push((series.to_owned(), outcome));
        }
    }

    /// Adds a result. Of two with the same id, the better stays.
    #[doc(hidden)]
    pub fn log_best(&mut self, series: &str, outcome: Outcome) {
        if self.unite(series, &[outcome], true) > 0 {
            self.logged.push((series.to_owned(), outcome));
        }
    }

    /// Logs again any result of this run that another tab has written over: a browser cannot make
    /// a read and a write atomic across tabs.
    pub fn mend_results(&mut self) {
        for (series, outcome) in self.logged.clone() {
            // A result that is there stays, or two releases could overrule each other for ever.
            self.unite_by(|ours, _| ours, &series, &[outcome], true);
        }
    }

    /// Counts the results that are new or better than ours, and stores them if `write`.
    pub(super) fn unite(&mut self, series: &str, outcomes: &[Outcome], write: bool) -> usize {
        self.unite_by(Outcome::or_better, series, outcomes, write)
    }

    fn unite_by(
        &mut self,
        choose: Choose,
        series: &str,
        outcomes: &[Outcome],
        write: bool,
    ) -> usize {
        let mut total = 0;
        for number in (0..SHARDS).filter(|&n| outcomes.iter().any(|o| o.id % SHARDS == n)) {
            let key = shard_key(series, number);
            let mut shard = self.shard(&key);
            let before = total;
            for outcome in outcomes.iter().filter(|o| o.id % SHARDS == number) {
                total += usize::from(add(choose, &mut shard, *outcome));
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

/// A stable sort. A heap is far less code in the page than the library's.
pub fn ordered_by(outcomes: &[Outcome], key: fn(&Outcome) -> u64) -> Vec<Outcome> {
    let order: Vec<_> = outcomes.iter().map(key).zip(0..).collect();
    let order: Vec<(u64, usize)> = BinaryHeap::from(order).into_sorted_vec();
    order.iter().map(|&(_, index)| outcomes[index]).collect()
}

impl Outcome {
    #[doc(hidden)]
    pub fn shares_shard_with(&self, other: &Self) -> bool {
        self.id % SHARDS == other.id % SHARDS
    }
}

/// Which of two results with one id stays.
type Choose = fn(Outcome, Outcome) -> Outcome;

/// Says whether the shard has changed.
fn add(choose: Choose, shard: &mut Vec<Outcome>, outcome: Outcome) -> bool {
    match shard.iter_mut().find(|ours| ours.id == outcome.id) {
        Some(ours) if choose(*ours, outcome) == *ours => return false,
        Some(ours) => *ours = outcome,
        None => shard.push(outcome),
    }
    true
}

pub fn shard_key(series: &str, id: u64) -> String {
    format!("{RESULTS}{series}:{}", id % SHARDS)
}

pub fn read_shard(text: &str) -> Result<Vec<Outcome>, Unreadable> {
    let results = save::read_field(text, "results")?;
    let lines = results.split_terminator(';').map(str::as_bytes);
    (lines.map(Outcome::parse).collect::<Option<_>>()).ok_or(Unreadable::Damaged)
}

/// The results that are still whole in a damaged value, so that one bad byte ends no streak.
pub fn salvage(text: &str, why: Unreadable) -> Vec<Outcome> {
    if why != Unreadable::Damaged {
        return Vec::new();
    }
    // What follows the last semicolon may have been cut short.
    let whole = text.rsplit_once(';').map_or("", |(whole, _)| whole);
    let lines = whole.split([';', '"']).map(str::as_bytes);
    lines.filter_map(Outcome::parse).collect()
}

pub(super) fn write_shard(outcomes: &[Outcome]) -> String {
    let results = outcomes
        .iter()
        .map(|outcome| format!("{outcome};"))
        .collect();
    save::write(&Shard {
        v: VERSION,
        results,
    })
}
