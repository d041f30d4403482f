//! Sessions, records and storage, tried on a small game of counting to ten.

mod backups;
mod records;
mod sessions;
mod storage;

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use play::{Backend, Day, Game, Outcome, Place, Session, Slot, Status, Store};
use proptest::test_runner::{Config, RngSeed};

/// Add numbers to reach the puzzle's total exactly. A 0 loses.
#[derive(Clone)]
struct Count {
    left: u32,
    status: Status,
}

impl Game for Count {
    type Puzzle = u32;
    type Move = u32;
    type Refusal = ();

    fn start(total: &u32) -> Self {
        Self {
            left: *total,
            status: Status::Ready,
        }
    }

    fn play(&mut self, add: &u32) -> Result<(), ()> {
        if self.status.is_over() {
            return Err(());
        }
        self.left = self.left.checked_sub(*add).ok_or(())?;
        self.status = match (add, self.left) {
            (0, _) => Status::Lost,
            (_, 0) => Status::Won,
            _ => Status::Playing,
        };
        Ok(())
    }

    fn status(&self) -> Status {
        self.status
    }
}

/// A game to ten with these moves, a second apart.
fn played(id: u64, moves: &[u32]) -> Session<Count> {
    let mut session = Session::new(10, 0, id);
    for (turn, add) in moves.iter().enumerate() {
        session.play(add, 1000 * turn as u64).unwrap();
    }
    session
}

#[derive(Clone, Default)]
struct Disk {
    values: Rc<RefCell<BTreeMap<String, String>>>,
    full: Rc<RefCell<bool>>,
}

impl Disk {
    fn store(&self) -> Store {
        Store::new(Box::new(self.clone()))
    }

    fn put(&self, key: &str, value: &str) {
        self.values.borrow_mut().insert(key.into(), value.into());
    }

    fn contents(&self) -> BTreeMap<String, String> {
        self.values.borrow().clone()
    }
}

impl Backend for Disk {
    fn get(&self, key: &str) -> Option<String> {
        self.values.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        let room = !*self.full.borrow();
        if room {
            self.put(key, value);
        }
        room
    }

    fn remove(&mut self, key: &str) {
        self.values.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.contents().into_keys().collect()
    }
}

fn current() -> Slot {
    Slot::new("count", Place::Current)
}

fn win(id: u64) -> Outcome {
    Outcome {
        id,
        finished: 1_790_000_000_000 + id,
        day: Day::FIRST.plus(id as i32),
        level: 1,
        won: true,
        assisted: false,
        ranked: true,
        millis: 60_000,
        score: 7,
    }
}

fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
