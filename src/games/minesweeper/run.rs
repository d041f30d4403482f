//! How a game went, for a race.

use midend::Session;
use minesweeper::Minesweeper;
use race::{Course, Pace, Run};

pub fn run(session: &Session<Minesweeper>) -> Run {
    let (pace, pauses) = Pace::of(session.puzzle(), session.moves(), Minesweeper::progress);
    let (mistakes, hints) = (0, session.hints() as u32);
    let course = Course::Timed {
        pace,
        mistakes,
        hints,
    };
    Run { course, pauses }
}
