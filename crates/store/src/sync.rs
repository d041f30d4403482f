//! Keeps the two stores in step. The database has everything, and `localStorage` what is in use.
//! Either is enough to go on from, and each mends the other.

use std::collections::{BTreeMap, VecDeque};

use play::Day;

use crate::{
    device::{Change, Database, Device, Row, Step, Unavailable, Written},
    key::{ASIDE, GAME, MAP, NOTE, RESULTS},
    local::{CURRENT, LINKS, Place, REMOVED, SETTINGS, Series, Store},
    merge::Value,
    record::{Attempt, Id, Origin, Record},
    shard::{Fate, Line},
};

/// The most values in one transaction.
pub(crate) const BATCH: usize = 100;

/// How often a transaction is tried while other tabs keep overtaking it.
const TRIES: usize = 5;

/// Without the database, games may take so many characters of `localStorage`.
const ROOM_FOR_GAMES: usize = 2_000_000;

/// What merging has changed on this device, or would.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// Results that are new, or better than this device's.
    pub results: usize,
    pub new_games: usize,
    /// This device's games that have gone further elsewhere.
    pub updated_games: usize,
    /// Games in progress that give up their place to another, and are kept beside it.
    pub moved_games: usize,
    /// This device's games in progress, and its replays, that were removed elsewhere.
    pub removed_games: usize,
    pub removed_replays: usize,
    /// Incoming games that the player has removed on this device, and that stay away.
    pub withheld: usize,
    /// Marks of removals.
    pub marks: usize,
    pub settings: usize,
    /// Entries of other maps, such as the progress of lessons.
    pub entries: usize,
    /// Values that cannot be read, and are kept aside.
    pub aside: usize,
    /// Replays that neither store had room for.
    pub left_out: usize,
    /// Whether `localStorage` has got something that it lacked.
    pub has_changed_store: bool,
    /// Whether the database failed.
    pub is_database_behind: bool,
}

/// Gives the database what this tab has written.
pub async fn flush(device: &impl Device) -> Report {
    let mut merger = Merger::new(device);
    merger.flush().await;
    merger.report
}

/// Merges the maps and the games in use, which is all that a game's screen needs.
pub async fn games(device: &impl Device) -> Report {
    let mut merger = Merger::new(device);
    for kind in [MAP, GAME] {
        merger.merge_kind(kind).await;
    }
    merger.flush().await;
    merger.report
}

/// Merges all that is in use, and takes out of `localStorage` what no longer is.
pub async fn all(device: &impl Device) -> Report {
    let mut merger = Merger::new(device);
    merger.merge_all().await;
    merger.report
}

/// Fetches a record from whichever store has it, after which [`Store::game`] has it too.
pub async fn recall(
    device: &impl Device,
    game: &str,
    id: Id,
) -> Result<Option<Record>, Unavailable> {
    if let Some(record) = device.store(|store| store.game(game, id)) {
        return Ok(Some(record));
    }
    let key = Record::key_of(game, id);
    let rows = device
        .read(Database::OURS, std::slice::from_ref(&key))
        .await?;
    Ok(device.store(|store| {
        let text = rows.into_iter().next()??.text;
        let Value::Game(record) = store.read_or_set_aside(&key, &text)? else {
            return None;
        };
        let is_outdone = record.outcome().is_some_and(|outcome| {
            let result = store
                .line_of(game, &outcome)
                .or_else(|| store.line(game, id));
            result.is_some_and(|line| {
                line.fate == Fate::Void || !line.outcome.is_same_ending(&outcome)
            })
        });
        if is_outdone || store.is_removed(&record) || store.is_closed(&record) {
            return None;
        }
        store.recalled.insert(key, record.clone());
        Some(record)
    }))
}

/// Says of each of these games whether either store has its record.
pub async fn are_kept(
    device: &impl Device,
    games: &[(&str, Id)],
) -> Result<Vec<bool>, Unavailable> {
    let mut kept = Vec::new();
    for batch in games.chunks(BATCH) {
        let keys: Vec<_> = (batch.iter().map(|&(game, id)| Record::key_of(game, id))).collect();
        // A game on its way to the database is found in one or the other, in this order.
        let is_local = |key: &String| device.store(|store| store.text(key)).is_some();
        let local: Vec<_> = keys.iter().map(is_local).collect();
        let rows = device.read(Database::OURS, &keys).await?;
        kept.extend((local.iter().zip(rows)).map(|(&is_local, row)| is_local || row.is_some()));
        device.report(Step::Reading, kept.len(), games.len());
    }
    Ok(kept)
}

/// Merges the copies of values that the two stores have, and any that come from elsewhere.
pub(crate) struct Merger<'a, D> {
    device: &'a D,
    /// Each key, with its incoming copies.
    queue: VecDeque<(String, Vec<Value>)>,
    /// Whether to ask, even of a game that both stores agree on, if it has ended or been removed.
    is_thorough: bool,
    resets: u32,
    pub report: Report,
}

/// What is to become of one key.
struct Merged {
    key: String,
    /// What each store had.
    local: Option<String>,
    row: Option<Row>,
    /// What the database is to have.
    merged: Option<Row>,
    /// The result and the branches of a game.
    result: Option<(String, Line)>,
    branches: Vec<Record>,
    report: Report,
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
            self.merge_batch(&batch).await;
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

    async fn merge_kind(&mut self, kind: &str) {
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

    async fn merge_batch(&mut self, batch: &BTreeMap<String, Vec<Value>>) {
        let (device, keys) = (self.device, Vec::from_iter(batch.keys().cloned()));
        for tries_left in (0..TRIES).rev() {
            let read = device.read(Database::OURS, &keys).await;
            let mut rows = read.iter().flatten();
            let mut all = Vec::new();
            for (key, incoming) in batch {
                let row = rows.next().cloned().flatten();
                all.push(device.store(|store| self.merge_copies(store, key, row, incoming)));
                device.pause().await;
            }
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

    fn merge_copies(
        &self,
        store: &mut Store,
        key: &str,
        row: Option<Row>,
        incoming: &[Value],
    ) -> Merged {
        let local = store.text(key);
        let archived = row.as_ref().map(|row| &row.text);
        let is_agreed = incoming.is_empty() && local.as_ref() == archived;
        let mut it = Merged {
            key: key.to_owned(),
            merged: row.clone(),
            local,
            row: row.clone(),
            result: None,
            branches: Vec::new(),
            report: Report::default(),
        };
        if is_agreed && (key.starts_with(RESULTS) || key.starts_with(MAP)) {
            return it;
        }
        let texts = it.local.iter().chain(archived.filter(|_| !is_agreed));
        let ours: Vec<_> = (texts.filter_map(|text| store.read_or_set_aside(key, text))).collect();
        let before = merge_all(ours, &mut it.branches);
        // A game that this tab is playing is looked at by its mid-end.
        let is_being_played = store.unsynced().any(|unsynced| unsynced == key);
        let is_checked =
            !incoming.is_empty() || self.is_thorough || !(is_agreed || is_being_played);
        let mut copies = Vec::new();
        for (is_ours, copy) in
            (before.iter().map(|it| (true, it))).chain(incoming.iter().map(|it| (false, it)))
        {
            match copy {
                Value::Game(record) if is_checked && store.is_removed(record) => match is_ours {
                    true if record.end.is_some() => it.report.removed_replays += 1,
                    true => it.report.removed_games += 1,
                    false => it.report.withheld += 1,
                },
                _ => copies.push(copy.clone()),
            }
        }
        let after = match merge_all(copies, &mut it.branches) {
            Some(Value::Game(record)) => it.settle_game(store, record, is_checked).map(Value::Game),
            other => other,
        };
        it.report.count(key, before.as_ref(), after.as_ref());
        // A later copy of a game that was removed is here all the same.
        it.report.withheld *= usize::from(after.is_none());
        it.merged = after.map(|value| Row {
            is_in_use: match &value {
                Value::Game(record) => self.is_in_use(store, record),
                Value::Results(_) | Value::Map(_) => true,
                Value::Aside(_) => false,
            },
            text: value.text(),
        });
        it
    }

    fn is_in_use(&self, store: &mut Store, record: &Record) -> bool {
        let is_recent = match record.origin {
            Origin::Daily(day) if day >= self.device.today().plus(-1) => true,
            _ => record.end.is_none() && record.played + Day::MILLIS > self.device.wall(),
        };
        is_recent || record.is_in_progress() || is_current(store, record)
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
            let branches = it.branches.drain(..);
            (self.queue).extend(branches.map(|branch| (branch.key(), vec![Value::Game(branch)])));
            device.store(|store| it.apply(store, is_written, &mut room));
            self.report.add(&it.report);
            device.pause().await;
        }
        for ((game, is_daily), lines) in results {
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

    /// Adds results to `localStorage`, and queues the replays that they say are removed.
    pub fn add_results(&mut self, series: Series, lines: &[Line]) {
        for (before, line) in self.device.store(|store| store.add_results(series, lines)) {
            self.report.has_changed_store = true;
            let is_known = before.is_some_and(|it| it.outcome.is_same_ending(&line.outcome));
            self.report.results += usize::from(!is_known && line.fate != Fate::Void);
            if is_known && before.is_some_and(|it| it.removals != line.removals) {
                self.report.marks += 1;
            }
            if line.is_replay_removed() && before.is_some() {
                let key = Record::key_of(series.game, line.outcome.id);
                self.queue.push_back((key, Vec::new()));
            }
        }
    }
}

fn merge_all(copies: Vec<Value>, branches: &mut Vec<Record>) -> Option<Value> {
    copies.into_iter().reduce(|mut merged, copy| {
        branches.extend(merged.merge(copy));
        merged
    })
}

fn is_current(store: &mut Store, record: &Record) -> bool {
    record.origin == Origin::Dealt && store.find(&record.game, Place::Current) == Some(record.id)
}

impl Merged {
    /// What is kept of a game, given the results.
    fn settle_game(
        &mut self,
        store: &mut Store,
        record: Record,
        is_checked: bool,
    ) -> Option<Record> {
        let Some(outcome) = record.outcome() else {
            // Nothing leads to a game that was dealt, looked at and replaced.
            let is_dealt = (record.origin, record.attempt) == (Origin::Dealt, Attempt::First);
            let is_unwanted = is_dealt && record.is_untouched();
            let is_void = is_unwanted && !is_current(store, &record)
                || is_checked && store.is_closed(&record);
            return (!is_void).then_some(record);
        };
        let own_line = store
            .line_of(&record.game, &outcome)
            .filter(|line| line.fate != Fate::Void);
        let line = own_line.or_else(|| store.line(&record.game, record.id));
        if let Some(other) = line.map(|line| line.outcome)
            && !other.is_same_ending(&outcome)
            && other.faults() < outcome.faults()
        {
            self.branches.extend(record.beside(&other));
            return None;
        }
        self.result = Some((record.game.clone(), Line::new(outcome)));
        Some(record)
    }

    fn change(&self) -> Option<Change> {
        (self.merged != self.row).then(|| Change {
            key: self.key.clone(),
            expected: self.row.as_ref().map(|row| row.text.clone()),
            row: self.merged.clone(),
        })
    }

    /// `room` is what `localStorage` can spare for values that the database should have taken.
    fn apply(&mut self, store: &mut Store, is_written: bool, room: &mut usize) {
        let is_archived = is_written || self.row.is_some() && self.change().is_none();
        let now = store.text(&self.key);
        let Some(Row { text, is_in_use }) = self.merged.take() else {
            if now == self.local {
                self.report.has_changed_store |= self.report != Report::default();
                store.remove(&self.key);
            }
            return;
        };
        if now != self.local {
            // It has been written meanwhile, and its writer will sync it again.
            if let Some(value) =
                Value::read(&self.key, &text).filter(|_| Some(&text) != self.local.as_ref())
            {
                self.report.has_changed_store = true;
                store.add(&self.key, value);
            }
        } else if is_archived && !is_in_use {
            store.remove(&self.key);
        } else if now.is_none() && !is_in_use && (text.len() > *room || store.is_full()) {
            self.report.left_out += 1;
            self.report.new_games = 0;
        } else {
            if now.as_ref() != Some(&text) {
                *room = room.saturating_sub(text.len());
                self.report.has_changed_store = true;
                store.write(&self.key, text);
            }
            if is_archived {
                store.mark_synced(&self.key);
            }
        }
    }
}

impl Report {
    fn count(&mut self, key: &str, before: Option<&Value>, after: Option<&Value>) {
        match (before, after) {
            (before, Some(Value::Game(after))) if !after.is_untouched() => match before {
                Some(Value::Game(before)) if !before.is_untouched() => {
                    let progress = |it: &Record| (it.log.clone(), it.end, it.draft.clone());
                    self.updated_games += usize::from(progress(before) != progress(after));
                }
                _ => self.new_games += 1,
            },
            (Some(Value::Game(before)), None) if self.removed_games + self.removed_replays == 0 => {
                self.updated_games += usize::from(before.is_in_progress());
            }
            (before, Some(Value::Map(after))) => {
                let changes = match before {
                    Some(Value::Map(before)) => after.changes_since(before),
                    _ => after.changes_since(&Default::default()),
                };
                match &key[MAP.len()..] {
                    CURRENT | LINKS => {}
                    SETTINGS => self.settings += changes,
                    REMOVED => self.marks += changes,
                    _ => self.entries += changes,
                }
            }
            (None, Some(Value::Aside(_))) => self.aside += 1,
            _ => {}
        }
    }

    fn add(&mut self, more: &Self) {
        self.new_games += more.new_games;
        self.updated_games += more.updated_games;
        self.removed_games += more.removed_games;
        self.removed_replays += more.removed_replays;
        self.withheld += more.withheld;
        self.marks += more.marks;
        self.settings += more.settings;
        self.entries += more.entries;
        self.aside += more.aside;
        self.left_out += more.left_out;
        self.has_changed_store |= more.has_changed_store;
    }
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
