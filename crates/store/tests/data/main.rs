//! The store, with one toy game: add numbers until they make the puzzle's, and never a 0.

mod figures;
mod merging;
mod old_values;
mod player;
mod properties;
mod removals;
mod storage;
mod transfer;

use play::{Day, Status};
use store::{Attempt, Id, Origin, Outcome, Place, Replay, Rules, Verdict};

const COUNT: &str = "count";
const CURRENT: Place = Place::Current;
const DAILY: Place = Place::Daily(Day::FIRST);

fn rules(game: &str) -> Option<Rules> {
    (game == COUNT).then_some(replay)
}

fn replay(puzzle: &str, moves: &[&str]) -> Option<Replay> {
    let target: u32 = puzzle.parse().ok()?;
    let (mut score, mut refused, mut status) = (0, 0, Status::Ready);
    for text in moves {
        let number: u32 = text.parse().ok()?;
        if status.is_over() || number > target - score {
            refused += 1;
            continue;
        }
        score += number;
        status = match number {
            0 => Status::Lost,
            _ if score == target => Status::Won,
            _ => Status::Playing,
        };
    }
    Some(Replay {
        refused,
        status,
        score,
    })
}

/// A win of the daily of that day, on time and without help.
fn win(days: i32) -> Outcome {
    let day = Day::FIRST.plus(days);
    Outcome {
        id: Id::of_daily(day),
        attempt: Attempt::First,
        origin: Origin::Daily(day),
        branch_of: None,
        verdict: Verdict::Won,
        finished: day.midnight(),
        day,
        level: 0,
        is_assisted: false,
        is_late: false,
        millis: 1000,
        score: 10,
    }
}
