//! Taking in values from elsewhere. Results go first, and each step is whole by itself, so a restore
//! that is cut off has lost nothing, and another finishes the work.

use std::{cell::RefCell, collections::BTreeMap};

use play::{Day, Status};

use crate::{
    device::{Change, Database, Device, Row, Rules, Step, Unavailable, Written},
    key::{NOTE, Values},
    local::{Place, Series, Store},
    merge::Value,
    record::{Origin, Record, Verdict},
    shard::Line,
    sync::{self, BATCH, Merger, Report},
    transfer::{Incoming, game_of},
    v1,
};

/// What to do about incoming games that the player has removed from this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Removed {
    StayAway,
    ComeBack,
}

/// Merges a backup or a code with what the device has. It fails, before it has changed anything, if
/// a game's rules do not load.
pub async fn restore(
    device: &impl Device,
    incoming: &Incoming,
    removed: Removed,
) -> Result<Report, Unavailable> {
    let before = device.store(current_games);
    let mut intake = Intake::new(device, removed);
    intake.take_in(&incoming.values, true).await?;
    intake.merger.merge_all().await;
    let mut report = intake.merger.report;
    if report.new_games + report.updated_games + report.moved_games > 0 {
        report.moved_games += device.store(|it| choose_current(it, &before, device.wall()));
        report.is_database_behind |= sync::flush(device).await.is_database_behind;
    }
    Ok(report)
}

/// What [`restore`] would do, found by doing it to a copy.
pub async fn preview(device: &impl Device, incoming: &Incoming) -> Result<Report, Unavailable> {
    let is_database_behind = sync::all(device).await.is_database_behind;
    let rehearsal = Rehearsal::of(device);
    let mut report = restore(&rehearsal, incoming, Removed::StayAway).await?;
    report.is_database_behind |= is_database_behind;
    Ok(report)
}

/// Takes in the file of one game, and gives its record or the branch that this has become, unless
/// it cannot be read. The player has asked for this game, so it comes back if it was removed. It
/// takes the place of no game in progress.
pub async fn open_game(
    device: &impl Device,
    file: &Incoming,
) -> Result<Option<Record>, Unavailable> {
    let before = device.store(current_games);
    let mut intake = Intake::new(device, Removed::ComeBack);
    let rehearsal = Rehearsal::of(device);
    let mut trial = Intake::new(&rehearsal, Removed::ComeBack);
    trial.take_in(&file.values, false).await?;
    if trial.last_game.is_none() {
        return Ok(None);
    }
    intake.take_in(&file.values, false).await?;
    let opened = device.store(|store| {
        for record in &before {
            let record = store.branch_with(record).unwrap_or_else(|| record.clone());
            make_current(store, &record, device.wall());
        }
        let opened = (intake.last_game).map(|it| store.branch_with(&it).unwrap_or(it));
        let is_free = |new: &&Record| before.iter().all(|ours| ours.game != new.game);
        let is_dealt = |new: &&Record| new.origin == Origin::Dealt && new.end.is_none();
        if let Some(new) = opened.as_ref().filter(is_free).filter(is_dealt) {
            make_current(store, new, device.wall());
        }
        opened
    });
    Ok(opened)
}

fn make_current(store: &mut Store, record: &Record, wall: u64) {
    if store.find(&record.game, Place::Current) != Some(record.id) {
        store.point(Place::Current, record, wall);
    }
}

/// The games that Continue opens.
fn current_games(store: &mut Store) -> Vec<Record> {
    let games = store.games();
    let is_current = |it: &&Record| store.find(&it.game, Place::Current) == Some(it.id);
    let in_progress = games.iter().filter(|record| record.is_in_progress());
    in_progress.filter(is_current).cloned().collect()
}

/// Lets Continue open the game in progress that was played last, and counts those that give way.
fn choose_current(store: &mut Store, before: &[Record], wall: u64) -> usize {
    let games = store.games();
    let mut dealt: Vec<_> = (games.iter())
        .filter(|record| record.origin == Origin::Dealt && record.is_in_progress())
        .collect();
    dealt.sort_by_key(|record| (&record.game, record.played));
    let mut moved = 0;
    for rivals in dealt.chunk_by(|a, b| a.game == b.game) {
        if let [others @ .., latest] = rivals {
            let was_current = |it: &&&Record| before.iter().any(|old| old.name() == it.name());
            moved += others.iter().filter(was_current).count();
            make_current(store, latest, wall);
        }
    }
    moved
}

/// Reads values of any version, checks each game by replaying it, and merges them.
pub(crate) struct Intake<'a, D> {
    device: &'a D,
    pub merger: Merger<'a, D>,
    old: v1::Reader,
    removed: Removed,
    last_game: Option<Record>,
}

impl<'a, D: Device> Intake<'a, D> {
    pub fn new(device: &'a D, removed: Removed) -> Self {
        let mut merger = Merger::new(device);
        // What comes in can end or remove a game that both stores agree on.
        merger.is_thorough = true;
        Self {
            device,
            merger,
            old: v1::Reader::default(),
            removed,
            last_game: None,
        }
    }

    /// A backup, unlike what this device had stored, can have replays that were removed here by date.
    pub async fn take_in(&mut self, values: &Values, is_backup: bool) -> Result<(), Unavailable> {
        let (device, values) = (self.device, self.old.prepare(values));
        let (games, others): (Vec<_>, Vec<_>) =
            values.iter().partition(|it| game_of(&it.0).is_some());
        let mut rules = BTreeMap::new();
        for game in games.iter().filter_map(|(key, _)| game_of(key)) {
            if !rules.contains_key(game) {
                rules.insert(game, device.rules(game).await?);
            }
        }
        let removed_until = device
            .store(v1::replays_removed_until)
            .filter(|_| is_backup);
        let mut read = Vec::new();
        for (key, text) in others.into_iter().filter(|(key, _)| !key.starts_with(NOTE)) {
            read.extend(self.read(key, text, None));
            device.pause().await;
        }
        self.merge(read).await;
        for (number, batch) in games.chunks(BATCH).enumerate() {
            if is_backup {
                device.report(Step::Checking, number * BATCH, games.len());
            }
            let mut read = Vec::new();
            for (key, text) in batch {
                read.extend(self.read(key, text, game_of(key).and_then(|game| rules[game])));
                device.pause().await;
            }
            if let Some(time) = removed_until.filter(|_| batch.iter().any(|it| v1::is_old(&it.0))) {
                v1::name_removed_replays(device, &read, time).await;
            }
            self.merge(read).await;
        }
        device.store(|store| self.old.follow_branches(store));
        self.merger.flush().await;
        Ok(())
    }

    fn read(&mut self, key: &str, text: &str, rules: Option<Rules>) -> Vec<(String, Value)> {
        let read = match v1::is_old(key) {
            true => (self.device).store(|store| self.old.read(store, key, text, rules)),
            false => Value::read(key, text)
                .filter(|value| is_sound(key, value, rules))
                .map(|value| vec![(key.to_owned(), value)]),
        };
        read.unwrap_or_else(|| vec![Value::aside(key, text)])
    }

    /// Results and pointers decide what is kept of a game, so they go first.
    async fn merge(&mut self, values: Vec<(String, Value)>) {
        let (mut results, mut games, mut others) = (BTreeMap::new(), Vec::new(), Vec::new());
        for (key, value) in values {
            match value {
                Value::Results(shard) => shard.0.into_iter().for_each(|line| {
                    let lines: &mut Vec<Line> =
                        results.entry((key.clone(), line.year())).or_default();
                    lines.push(line);
                }),
                Value::Game(record) => games.push(record),
                Value::Map(_) | Value::Aside(_) => others.push((key, vec![value])),
            }
        }
        for ((key, _), lines) in &results {
            if let Some((series, _)) = Series::parse(key) {
                self.merger.add_results(series, lines);
            }
            self.device.pause().await;
        }
        self.merger.merge(others).await;
        self.merger.flush().await;
        for record in games.iter().filter(|_| self.removed == Removed::ComeBack) {
            self.device.store(|store| {
                if store.is_removed(record) {
                    store.set_removed(record, false, self.device.wall());
                }
            });
        }
        self.last_game = games.last().cloned().or(self.last_game.take());
        let games = games
            .into_iter()
            .map(|it| (it.key(), vec![Value::Game(it)]));
        self.merger.merge(games).await;
    }
}

/// Whether a game replays to the end that it says it had, and a shard is where it belongs.
fn is_sound(key: &str, value: &Value, rules: Option<Rules>) -> bool {
    let record = match value {
        Value::Game(record) => record,
        Value::Results(shard) => {
            let is_its = |line: &Line| {
                Series::parse(key).is_some_and(|(it, _)| it.is_daily == line.outcome.is_daily())
            };
            return shard.0.iter().all(is_its);
        }
        Value::Map(_) | Value::Aside(_) => return true,
    };
    let moves: Vec<_> = record.log.moves().map(|(_, text)| text).collect();
    let replay = rules.and_then(|rules| rules(&record.puzzle, &moves));
    replay.is_some_and(|replay| match record.end.map(|end| end.verdict) {
        Some(Verdict::Won) => replay.status == Status::Won,
        Some(Verdict::Lost) => replay.status == Status::Lost,
        Some(Verdict::GivenUp) | None => true,
    })
}

/// A device that reads another's databases, and changes nothing of it.
struct Rehearsal<'a, D> {
    device: &'a D,
    store: RefCell<Store>,
    written: RefCell<BTreeMap<String, Option<Row>>>,
}

impl<'a, D: Device> Rehearsal<'a, D> {
    fn of(device: &'a D) -> Self {
        Self {
            device,
            store: RefCell::new(device.store(Store::copy)),
            written: RefCell::default(),
        }
    }
}

impl<D: Device> Device for Rehearsal<'_, D> {
    fn store<R>(&self, action: impl FnOnce(&mut Store) -> R) -> R {
        action(&mut self.store.borrow_mut())
    }

    fn today(&self) -> Day {
        self.device.today()
    }

    fn wall(&self) -> u64 {
        self.device.wall()
    }

    async fn rules(&self, game: &str) -> Result<Option<Rules>, Unavailable> {
        self.device.rules(game).await
    }

    async fn read(&self, from: Database, keys: &[String]) -> Result<Vec<Option<Row>>, Unavailable> {
        let (mut rows, written) = (self.device.read(from, keys).await?, self.written.borrow());
        for (key, row) in keys.iter().zip(&mut rows) {
            written
                .get(key)
                .into_iter()
                .for_each(|new| row.clone_from(new));
        }
        Ok(rows)
    }

    async fn scan(&self, from: Database, kind: &str, after: &str) -> Result<Values, Unavailable> {
        self.device.scan(from, kind, after).await
    }

    async fn keys_in_use(&self) -> Result<Vec<String>, Unavailable> {
        self.device.keys_in_use().await
    }

    async fn write(&self, _: Database, changes: &[Change]) -> Result<Written, Unavailable> {
        let rows = changes.iter().map(|it| (it.key.clone(), it.row.clone()));
        self.written.borrow_mut().extend(rows);
        Ok(Written::All)
    }

    async fn clear(&self, _: Database) -> Result<(), Unavailable> {
        Err(Unavailable)
    }

    async fn pause(&self) {
        self.device.pause().await;
    }

    fn report(&self, step: Step, done: usize, total: usize) {
        self.device.report(step, done, total);
    }
}
