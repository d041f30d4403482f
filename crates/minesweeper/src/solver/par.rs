//! How long a board takes. No people's times have checked these figures.

use midend::par::{Effort, Pace};

use super::{Knowledge, State, numbered};
use crate::Board;

pub(crate) const PACE: Pace = Pace {
    step: 1.3,
    search: 0.3,
    insight: 4.0,
};

/// The insight of a step of two numbers, and of anything harder.
pub(crate) const PAIR: f64 = 1.0;
pub(crate) const GROUP: f64 = 4.0;

/// Each stall may take a whole budget of work, so only so many are looked at.
const MOST_STALLS: usize = 40;

/// The seconds that a typical player takes: for each click that the board needs, for a flag on every
/// other mine, and for each point at which one number is not enough.
pub fn par(board: &Board) -> u32 {
    let clicks = f64::from(board.bbbv()) + f64::from(board.mines()) / 2.0;
    let mut total = Effort::step(0, 0, 0.0).times(clicks);
    let ((mut known, numbers), mut stalls) = (numbered(board), 0);
    loop {
        known.clear_within(1, &numbers);
        if known.is_settled() || stalls == MOST_STALLS {
            return PACE.seconds(total);
        }
        let ways = pairs_open(&known);
        total = total + effort(&known, ways, if ways > 0 { PAIR } else { GROUP });
        if !known.by_two() {
            stalls += 1;
            if !known.pass_stall() {
                guess_well(&mut known, board);
            }
        }
    }
}

/// What it takes to find one of so many steps along the edge of what is open.
pub(crate) fn effort(known: &Knowledge, ways: usize, insight: f64) -> Effort {
    Effort::step(known.live_numbers().len(), ways.max(1), insight)
}

/// How many pairs of numbers decide something.
pub(crate) fn pairs_open(known: &Knowledge) -> usize {
    let numbers = known.live_numbers().into_iter();
    let in_pairs = numbers.filter(|&at| known.two(at, |_| true).is_some());
    in_pairs.count().div_ceil(2)
}

fn guess_well(known: &mut Knowledge, board: &Board) {
    let mut unknown = known.all(State::Unknown).into_iter();
    if let Some(at) = unknown.find(|&at| !board.is_mine(known.cell(at))) {
        known.decide(at, false);
    }
}
