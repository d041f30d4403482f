//! Merging, the archive, codes and records, tried on a small game of counting to ten.

mod archive;
mod late_writes;
mod merging;
mod phone;
mod properties;
mod records;
mod transfer;

use std::{
    pin::pin,
    task::{Context, Poll, Waker},
};

use midend::{Deal, Engine, Explanation};
use play::{Day, Game, Place, Rng, Slot, Status, stored::Rules};

/// Add numbers to reach the puzzle's total exactly. A 0 loses.
#[derive(Clone)]
struct Count<const RETRIES: bool> {
    left: u32,
    status: Status,
}

/// A lost daily of the second can be tried again.
const RULES: [(&str, Rules); 2] = [
    ("count", Rules::of::<Count<false>>()),
    ("retry", Rules::of::<Count<true>>()),
];

const TODAY: Day = Day::FIRST;

fn current() -> Slot {
    Slot::new("count", Place::Current)
}

fn daily() -> Slot {
    Slot::new("count", Place::Daily(TODAY))
}

/// Runs work to its end, unless its tab is killed.
fn run_until_killed<T>(work: impl Future<Output = T>) -> Option<T> {
    match pin!(work).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

fn run<T>(work: impl Future<Output = T>) -> T {
    run_until_killed(work).expect("the tab lives")
}

impl<const RETRIES: bool> Game for Count<RETRIES> {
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

impl<const RETRIES: bool> Engine for Count<RETRIES> {
    type Order = ();
    type Problem = ();
    type Position = ();
    type Topic = ();
    type Sentence = ();
    type Mark = ();
    type Offer = ();
    type Transcript = ();
    type Review = ();
    type Query = ();
    type Answer = ();

    const DEALER: &'static str = "";
    const TUTOR: &'static str = "";
    const DAILY_CAN_BE_RETRIED: bool = RETRIES;

    fn deal((): &(), _: &mut Rng) -> Result<Deal, ()> {
        Ok(Deal::new(&10, 0))
    }

    fn explain((): &()) -> Option<Explanation<Self>> {
        None
    }

    fn review((): &()) -> Option<()> {
        None
    }

    fn answer((): &()) {}

    fn score(&self) -> u32 {
        self.left
    }

    fn next_move(&self, (): &(), _: usize) -> Option<u32> {
        None
    }
}
