//! A browser in memory, whose stores can fill, fail or be wiped, and whose tabs can be killed.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    future::poll_fn,
    pin::pin,
    rc::Rc,
    task::{Context, Poll, Waker},
};

use play::Day;

use crate::{
    Backend, Change, Database, Device, Memory, Row, Rules, Step, Store, Unavailable, Values,
    Written,
};

/// The values in one page of a scan, which are few so that tests see several.
const PAGE: usize = 7;

/// What the tabs of one browser share.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Disk {
    /// `localStorage`, by whole keys.
    pub local: Memory,
    /// The characters that it has room for, if that is limited.
    pub quota: Option<usize>,
    pub databases: BTreeMap<Database, BTreeMap<String, Row>>,
    /// Whether the databases fail to do anything, or only to take more.
    pub is_database_down: bool,
    pub is_database_full: bool,
    /// The device's clock, in milliseconds since 1970. Its time zone is UTC.
    pub wall: u64,
}

#[derive(Clone)]
pub struct Phone {
    pub disk: Rc<RefCell<Disk>>,
    rules: fn(&str) -> Option<Rules>,
}

impl Phone {
    /// It is noon on the day of the first dailies.
    pub fn new(rules: fn(&str) -> Option<Rules>) -> Self {
        let disk = Disk {
            wall: Day::FIRST.midnight() + Day::MILLIS / 2,
            ..Disk::default()
        };
        let disk = Rc::new(RefCell::new(disk));
        Self { disk, rules }
    }

    /// Another phone with the same data.
    pub fn copy(&self) -> Self {
        let (disk, rules) = (self.disk.borrow().clone(), self.rules);
        let disk = Rc::new(RefCell::new(disk));
        Self { disk, rules }
    }

    pub fn open_tab(&self) -> Tab {
        Tab {
            phone: self.clone(),
            store: RefCell::new(Store::new(Box::new(self.clone()))),
            waits: Cell::new(0),
        }
    }
}

impl Backend for Phone {
    fn get(&self, key: &str) -> Option<String> {
        self.disk.borrow().local.get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> bool {
        let disk = &mut *self.disk.borrow_mut();
        let has_room = disk.quota.is_none_or(|quota| {
            let others = disk.local.iter().filter(|(other, _)| *other != key);
            let used: usize = others.map(|(key, text)| key.len() + text.len()).sum();
            used + key.len() + text.len() <= quota
        });
        has_room && Backend::set(&mut disk.local, key, text)
    }

    fn remove(&mut self, key: &str) {
        self.disk.borrow_mut().local.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        Backend::keys(&self.disk.borrow().local)
    }
}

/// A page. It hears of other tabs' writes only when its store is refreshed.
pub struct Tab {
    pub phone: Phone,
    pub store: RefCell<Store>,
    /// How often its work has waited, which is where it can be killed or overtaken.
    pub waits: Cell<usize>,
}

impl Tab {
    async fn wait(&self) {
        self.waits.set(self.waits.get() + 1);
        let mut has_waited = false;
        poll_fn(|_| match std::mem::replace(&mut has_waited, true) {
            true => Poll::Ready(()),
            false => Poll::Pending,
        })
        .await;
    }

    /// A transaction, before and after which other things can happen.
    async fn transact<R>(
        &self,
        database: Database,
        work: impl FnOnce(&mut BTreeMap<String, Row>) -> R,
    ) -> Result<R, Unavailable> {
        self.wait().await;
        let result = {
            let disk = &mut *self.phone.disk.borrow_mut();
            let rows = disk.databases.entry(database).or_default();
            (!disk.is_database_down).then(|| work(rows))
        };
        self.wait().await;
        result.ok_or(Unavailable)
    }
}

impl Device for Tab {
    fn store<R>(&self, action: impl FnOnce(&mut Store) -> R) -> R {
        action(&mut self.store.borrow_mut())
    }

    fn today(&self) -> Day {
        Day::at(self.wall())
    }

    fn wall(&self) -> u64 {
        self.phone.disk.borrow().wall
    }

    async fn rules(&self, game: &str) -> Result<Option<Rules>, Unavailable> {
        Ok((self.phone.rules)(game))
    }

    async fn read(&self, from: Database, keys: &[String]) -> Result<Vec<Option<Row>>, Unavailable> {
        let read = |rows: &mut BTreeMap<String, Row>| {
            keys.iter().map(|key| rows.get(key).cloned()).collect()
        };
        self.transact(from, read).await
    }

    async fn scan(&self, from: Database, kind: &str, after: &str) -> Result<Values, Unavailable> {
        self.transact(from, |rows| {
            let rows = rows
                .range(kind.max(after).to_owned()..)
                .filter(|(key, _)| *key != after);
            let rows = rows.take_while(|(key, _)| key.starts_with(kind)).take(PAGE);
            rows.map(|(key, row)| (key.clone(), row.text.clone()))
                .collect()
        })
        .await
    }

    async fn keys_in_use(&self) -> Result<Vec<String>, Unavailable> {
        self.transact(Database::OURS, |rows| {
            let in_use = rows.iter().filter(|(_, row)| row.is_in_use);
            in_use.map(|(key, _)| key.clone()).collect()
        })
        .await
    }

    async fn write(&self, to: Database, changes: &[Change]) -> Result<Written, Unavailable> {
        if self.phone.disk.borrow().is_database_full && changes.iter().any(|it| it.row.is_some()) {
            return Err(Unavailable);
        }
        self.transact(to, |rows| {
            let holds =
                |it: &Change| rows.get(&it.key).map(|row| &row.text) == it.expected.as_ref();
            if !changes.iter().all(holds) {
                return Written::Overtaken;
            }
            for Change { key, row, .. } in changes {
                match row {
                    Some(row) => rows.insert(key.clone(), row.clone()),
                    None => rows.remove(key),
                };
            }
            Written::All
        })
        .await
    }

    async fn clear(&self, database: Database) -> Result<(), Unavailable> {
        self.transact(database, BTreeMap::clear).await
    }

    async fn pause(&self) {
        self.wait().await;
    }

    fn report(&self, _: Step, _: usize, _: usize) {}
}

/// Runs work to its end.
pub fn run<T>(work: impl Future<Output = T>) -> T {
    run_while(work, || true).expect("nothing stops it")
}

/// Runs work, and calls `goes_on` whenever it waits. That can do something else meanwhile, or say
/// that the tab is killed.
pub fn run_while<T>(work: impl Future<Output = T>, mut goes_on: impl FnMut() -> bool) -> Option<T> {
    let mut work = pin!(work);
    loop {
        match work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => return Some(result),
            Poll::Pending if goes_on() => {}
            Poll::Pending => return None,
        }
    }
}
