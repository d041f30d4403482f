//! Takes keys through the database in batches, and then brings `localStorage` up to date.

use std::collections::{BTreeMap, VecDeque};

use super::{
    BATCH, Report,
    merged::{Merged, Scrutiny, is_current},
};
use crate::{
    device::{Database, Device, Written},
    key::{ASIDE, GAME, MAP, NOTE, RESULTS},
    local::{Series, Store},
    merge::Value,
    record::Record,
    shard::{Fate, Line},
};

/// How often a transaction is tried while other tabs keep overtaking it.
const TRIES: usize = 5;

/// Without the database, games may take so many characters of `localStorage`.
const ROOM_FOR_GAMES: usize = 2_000_000;

/// Merges the copies of values that the two stores have, and any that come from elsewhere.
pub(crate) struct Merger<'a, D> {
    device: &'a D,
    /// Each key, with its incoming copies.
    queue: VecDeque<(String, Vec<Value>)>,
    /// Whether to ask, even of a game that both stores agree on, if it has ended or been removed.
    pub is_thorough: bool,
    resets: u32,
    pub report: Report,
}

impl<'a, D: Device> Merger<'a, D> {
    pub fn new(device: &'a D) -> Self {
        Self {
            device,
            queue: VecDeque::new(),
            is_thorough: false,
            resets: device.store(Store::resets),
            report: Report::default(),
        }
    }

    pub async fn merge(&mut self, values: impl IntoIterator<Item = (String, Vec<Value>)>) {
        self.queue.extend(values);
        while !self.queue.is_empty() {
            let mut batch = BTreeMap::<String, Vec<Value>>::new();
            for (key, copies) in self.queue.drain(..self.queue.len().min(BATCH)) {
                batch.entry(key).or_default().extend(copies);
            }
            self.merge_batch(batch).await;
        }
    }

    pub async fn merge_keys(&mut self, keys: Vec<String>) {
        (self.merge(keys.into_iter().map(|key| (key, Vec::new())))).await;
    }

    /// A finished game can add a result, and a text can be set aside, so this goes round twice.
    pub async fn flush(&mut self) {
        self.device.store(Store::catch_up);
        for _ in 0..2 {
            let keys = self.device.store(|it| it.unsynced().cloned().collect());
            self.merge_keys(keys).await;
        }
    }

    pub async fn merge_all(&mut self) {
        self.is_thorough = true;
        for kind in [MAP, RESULTS, GAME, ASIDE] {
            self.merge_kind(kind).await;
        }
        self.flush().await;
        self.device.store(drop_stale_notes);
    }

    pub async fn merge_kind(&mut self, kind: &str) {
        let in_use = self.device.keys_in_use().await;
        self.report.is_database_behind |= in_use.is_err();
        let mut keys = self.device.store(|store| store.keys(kind));
        keys.extend(
            in_use
                .into_iter()
                .flatten()
                .filter(|key| key.starts_with(kind)),
        );
        keys.sort();
        keys.dedup();
        self.merge_keys(keys).await;
    }

    async fn merge_batch(&mut self, mut batch: BTreeMap<String, Vec<Value>>) {
        let (device, mut tries_left) = (self.device, TRIES);
        let scrutiny = Scrutiny {
            is_thorough: self.is_thorough,
            today: device.today(),
            wall: device.wall(),
        };
        loop {
            let keys = Vec::from_iter(batch.keys().cloned());
            let read = device.read(Database::OURS, &keys).await;
            let mut rows = read.iter().flatten();
            let mut all = Vec::new();
            for (key, incoming) in &batch {
                let row = rows.next().cloned().flatten();
                all.push(device.store(|store| Merged::of(store, key, row, incoming, scrutiny)));
                device.pause().await;
            }
            if add_branches(&mut batch, &all) {
                continue;
            }
            // Without the database too, a branch is stored before its game is written over.
            all.sort_by_key(|it| !it.branches.is_empty());
            tries_left -= 1;
            let changes: Vec<_> = all.iter().filter_map(Merged::change).collect();
            let written = match read {
                _ if self.is_reset() => return self.queue.clear(),
                Ok(_) if changes.is_empty() => Ok(Written::All),
                Ok(_) => device.write(Database::OURS, &changes).await,
                Err(unavailable) => Err(unavailable),
            };
            if written != Ok(Written::Overtaken) || tries_left == 0 {
                let is_written = written == Ok(Written::All);
                self.report.is_database_behind |= !is_written;
                return self.apply(all, is_written).await;
            }
        }
    }

    /// Work that was under way at a reset must not bring the data back.
    fn is_reset(&self) -> bool {
        self.device.store(Store::resets) != self.resets
    }

    /// Brings `localStorage` up to date.
    async fn apply(&mut self, all: Vec<Merged>, is_written: bool) {
        let (device, mut results) = (self.device, BTreeMap::<_, Vec<Line>>::new());
        let mut room = match is_written {
            true => 0,
            false => device.store(|store| ROOM_FOR_GAMES.saturating_sub(store.room_in_use(GAME))),
        };
        for mut it in all {
            if self.is_reset() {
                return self.queue.clear();
            }
            if let Some((game, line)) = it.result.take() {
                let series = (game, line.outcome.is_daily());
                results.entry(series).or_default().push(line);
            }
            device.store(|store| it.apply(store, is_written, &mut room));
            self.report.add(&it.report);
            device.pause().await;
        }
        for ((game, is_daily), lines) in results {
            self.close_branches(&game, &lines);
            self.add_results(
                Series {
                    game: &game,
                    is_daily,
                },
                &lines,
            );
        }
        if !is_written && room == 0 {
            device.store(drop_oldest_replays);
        }
    }

    /// Queues the unfinished branches of the games that have these results, to be looked at afresh.
    fn close_branches(&mut self, game: &str, lines: &[Line]) {
        for record in self.device.store(Store::games).iter() {
            let is_its = |line: &Line| line.outcome.root() == record.root();
            if record.game == game && record.end.is_none() && lines.iter().any(is_its) {
                (self.queue).push_back((record.key(), vec![Value::Game(record.clone())]));
            }
        }
    }

    /// Adds results to `localStorage`, and queues the replays that they remove or outdo.
    pub fn add_results(&mut self, series: Series, lines: &[Line]) {
        for (before, line) in self.device.store(|store| store.add_results(series, lines)) {
            self.report.has_changed_store = true;
            let is_known = before.is_some_and(|it| it.outcome.is_same_ending(&line.outcome));
            self.report.results += usize::from(!is_known && line.fate != Fate::Void);
            if is_known && before.is_some_and(|it| it.removals != line.removals) {
                self.report.marks += 1;
            }
            let is_displaced = !is_known || line.fate == Fate::Void;
            if (line.is_replay_removed() || is_displaced) && before.is_some() {
                let key = Record::key_of(series.game, line.outcome.id);
                self.queue.push_back((key, Vec::new()));
            }
        }
    }
}

/// Puts each branch in the transaction that writes over its game, and says whether any is new.
fn add_branches(batch: &mut BTreeMap<String, Vec<Value>>, all: &[Merged]) -> bool {
    let mut has_grown = false;
    for branch in all.iter().flat_map(|it| &it.branches) {
        let (copies, branch) = (
            batch.entry(branch.key()).or_default(),
            Value::Game(branch.clone()),
        );
        if !copies.contains(&branch) {
            copies.push(branch);
            has_grown = true;
        }
    }
    has_grown
}

/// Without the database the oldest replays go, so that there is room for play and for results.
fn drop_oldest_replays(store: &mut Store) {
    let mut games = Vec::from_iter(store.games().iter().filter(|it| it.end.is_some()).cloned());
    games.sort_by_key(|record| std::cmp::Reverse(record.played));
    let mut excess = store.room_in_use(GAME).saturating_sub(ROOM_FOR_GAMES);
    while let Some(oldest) = games.pop().filter(|_| excess > 0) {
        if !is_current(store, &oldest) {
            excess = excess.saturating_sub(store.game_text(&oldest).map_or(0, |text| text.len()));
            store.remove(&oldest.key());
        }
    }
}

fn drop_stale_notes(store: &mut Store) {
    let games = store.keys(GAME);
    for key in store.keys(NOTE) {
        if let Some((_, name)) = key[NOTE.len()..].split_once(':')
            && !games.contains(&[GAME, name].concat())
        {
            store.remove(&key);
        }
    }
}
