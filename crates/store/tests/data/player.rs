//! A tab with someone playing in it. All share one time, which each move advances.

use std::{cell::Cell, collections::BTreeMap, ops::Deref};

use play::{Day, Status};
use store::{
    Action, Attempt, Database, Device, End, GAME, Hand, Help, HelpKind, Id, Map, Origin, Outcome,
    Place, Record, Removed, Report, SETTINGS, Series, Verdict, fingerprint, sync,
    testing::{Disk, Phone, Tab, run},
    transfer::{self, Backup, Incoming},
};

use crate::{COUNT, replay, rules};

thread_local! {
    static NOW: Cell<u64> = Cell::new(Day::FIRST.midnight());
}

pub fn wait(millis: u64) -> u64 {
    NOW.set(NOW.get() + millis);
    NOW.get()
}

pub fn wait_days(days: u64) {
    wait(days * Day::MILLIS);
}

pub fn begin_time_again() {
    NOW.set(Day::FIRST.midnight());
}

fn random() -> u64 {
    fingerprint(&wait(1).to_string())
}

pub fn moves(record: &Record) -> String {
    Vec::from_iter(record.log.moves().map(|(_, text)| text)).join(" ")
}

pub struct Player {
    tab: Tab,
    hand: Hand,
    /// How many milliseconds the device's clock is fast.
    pub fast: Cell<u64>,
}

impl Deref for Player {
    type Target = Tab;

    fn deref(&self) -> &Tab {
        self.tab.phone.disk.borrow_mut().wall = wait(0) + self.fast.get();
        &self.tab
    }
}

impl Player {
    pub fn new() -> Self {
        Self::on(&Phone::new(rules), random() as u32)
    }

    fn on(phone: &Phone, device: u32) -> Self {
        Self {
            tab: phone.open_tab(),
            hand: Hand(device, random() as u32),
            fast: Cell::new(0),
        }
    }

    pub fn other_tab(&self) -> Self {
        Self::on(&self.phone, self.hand.0)
    }

    /// Another device with what this one has stored.
    pub fn copy(&self) -> Self {
        Self::on(&self.phone.copy(), random() as u32)
    }

    pub fn disk<R>(&self, action: impl FnOnce(&mut Disk) -> R) -> R {
        action(&mut self.phone.disk.borrow_mut())
    }

    pub fn at(&self, place: Place) -> Option<Record> {
        let id = self.store(|store| store.find(COUNT, place))?;
        run(sync::recall(&**self, COUNT, id)).ok()?
    }

    pub fn moves_at(&self, place: Place) -> String {
        moves(&self.at(place).unwrap())
    }

    fn deal(&self, place: Place) -> Record {
        let (id, origin) = match place {
            Place::Daily(day) => (Id::of_daily(day), Origin::Daily(day)),
            Place::Link(_) => (Id::new(random()), Origin::Linked),
            Place::Current | Place::Saved(_) => (Id::new(random()), Origin::Dealt),
        };
        let record = Record::new(COUNT, id, origin, "10".to_owned(), 0, self.wall());
        self.store(|store| store.point(place, &record, self.wall()));
        record
    }

    /// Changes the unfinished game at a place. A finished daily stays, and any other is replaced.
    pub fn edit(&self, place: Place, edit: impl FnOnce(&mut Record)) -> Option<Record> {
        let is_over = self.store(|store| store.result_in(COUNT, place)).is_some();
        let mut record = match self.at(place).filter(|it| it.end.is_none()) {
            Some(record) => record,
            None if is_over && matches!(place, Place::Daily(_)) => return None,
            None => self.deal(place),
        };
        edit(&mut record);
        self.keep(&mut record);
        Some(record)
    }

    fn keep(&self, record: &mut Record) {
        record.touch(self.wall());
        self.store(|store| store.set_game(record));
        run(sync::flush(&**self));
    }

    /// Plays those of the numbers that the rules take.
    pub fn play(&self, place: Place, numbers: &[u32]) -> Option<Record> {
        self.edit(place, |record| {
            for number in numbers.iter().map(u32::to_string) {
                let texts = record.log.moves().map(|(_, text)| text);
                let replay = replay("10", &Vec::from_iter(texts.chain([&*number]))).unwrap();
                if replay.refused == 0 {
                    self.enter(record, Action::Move(number));
                    record.is_under_way = true;
                    record.started.get_or_insert(self.today());
                    match replay.status {
                        Status::Won => self.end(record, Verdict::Won),
                        Status::Lost => self.end(record, Verdict::Lost),
                        Status::Ready | Status::Playing => {}
                    }
                }
            }
        })
    }

    pub fn help(&self, place: Place, kind: HelpKind) {
        self.edit(place, |record| {
            let (turn, step) = (record.log.moves().count() as u32, 0);
            self.enter(record, Action::Help(Help { kind, turn, step }));
        });
    }

    fn enter(&self, record: &mut Record, action: Action) {
        let millis = record.clock + 100 + (random() % 900) as u32;
        record.clock = record.log.push(self.hand, millis, action);
    }

    fn end(&self, record: &mut Record, verdict: Verdict) {
        let (score, day, finished) = (0, self.today(), self.wall());
        record.end = Some(End {
            verdict,
            score,
            day,
            finished,
        });
    }

    /// Deals another game, and gives up the current one if it is in progress.
    pub fn new_game(&self) {
        let old = self.at(Place::Current);
        let mut new = self.deal(Place::Current);
        match old {
            Some(mut old) if old.is_in_progress() => {
                self.end(&mut old, Verdict::GivenUp);
                self.keep(&mut old);
            }
            Some(old) => self.store(|store| store.let_go(&old)),
            None => {}
        }
        self.keep(&mut new);
        self.sync();
    }

    /// Begins another try at a game that was lost.
    pub fn retry(&self, place: Place) {
        let is_lost = |it: &Record| it.end.is_some_and(|end| end.verdict == Verdict::Lost);
        if let Some(lost) = self.at(place).filter(is_lost) {
            let mut record = Record {
                attempt: Attempt::Retry(lost.id),
                started: lost.started,
                ..Record::new(COUNT, Id::new(random()), lost.origin, lost.puzzle, 0, 0)
            };
            self.store(|store| store.point(place, &record, self.wall()));
            self.keep(&mut record);
        }
    }

    pub fn choose(&self, name: &str, value: &str) {
        self.edit_map(SETTINGS, |map| map.set(name, value, wait(1)));
    }

    pub fn edit_map(&self, name: &str, edit: impl FnOnce(&mut Map)) {
        self.store(|store| store.edit_map(name, edit));
        run(sync::flush(&**self));
    }

    pub fn setting(&self, name: &str) -> Option<String> {
        self.store(|store| store.map(SETTINGS).get(name).map(str::to_owned))
    }

    pub fn sync(&self) -> Report {
        counts(run(sync::all(&**self)))
    }

    pub fn results(&self) -> Vec<Outcome> {
        self.store(|store| store.results(&Series::both(COUNT), &|_| true))
    }

    /// The values of a kind in either store, where `localStorage` has the last word.
    pub fn values(&self, kind: &str) -> BTreeMap<String, String> {
        self.disk(|disk| {
            let rows = disk.databases.get(&Database::OURS).into_iter().flatten();
            let local = (disk.local.iter())
                .filter_map(|(key, text)| Some((key.strip_prefix(store::PREFIX)?, text)));
            let all = rows.map(|(key, row)| (&**key, &row.text)).chain(local);
            let all = all.filter(|(key, _)| key.starts_with(kind));
            all.map(|(key, text)| (key.to_owned(), text.clone()))
                .collect()
        })
    }

    /// The records that have been played, the earliest first.
    pub fn games(&self) -> Vec<Record> {
        let texts = self.values(GAME).into_values();
        let mut games =
            Vec::<Record>::from_iter(texts.map(|it| serde_json::from_str(&it).unwrap()));
        games.retain(|record| !record.is_untouched());
        games.sort_by_key(|record| record.played);
        games
    }

    pub fn in_progress(&self) -> Vec<String> {
        let games = self.games().into_iter().filter(Record::is_in_progress);
        games.map(|record| moves(&record)).collect()
    }

    pub fn file(&self) -> String {
        run(Backup::of(&**self)).plain().unwrap()
    }

    pub fn code(&self) -> String {
        run(run(Backup::of(&**self)).pack(&**self)).0.concat()
    }

    pub fn read(&self, text: &str) -> Incoming {
        run(transfer::read(&**self, text.as_bytes())).unwrap()
    }

    pub fn restore(&self, text: &str) -> Report {
        self.restore_with(text, Removed::StayAway)
    }

    pub fn restore_with(&self, text: &str, removed: Removed) -> Report {
        wait(1);
        counts(run(store::restore(&**self, &self.read(text), removed)).unwrap())
    }

    pub fn preview(&self, text: &str) -> Report {
        counts(run(store::preview(&**self, &self.read(text))).unwrap())
    }

    pub fn open_file(&self, text: &str) -> Option<Record> {
        let file = self.read(text);
        assert!(file.is_game);
        run(store::open_game(&**self, &file)).unwrap()
    }
}

/// What the player is told.
fn counts(report: Report) -> Report {
    Report {
        has_changed_store: false,
        ..report
    }
}

/// A report with these counts, and no others.
macro_rules! report {
    ($($field:ident: $value:expr),*) => {
        store::Report { $($field: $value,)* ..Default::default() }
    };
}
pub(crate) use report;
