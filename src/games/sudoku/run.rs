//! How a game went, for a race.

use midend::Session;
use race::{Course, Pace, Run};
use sudoku::Sudoku;

pub fn run(session: &Session<Sudoku>) -> Run {
    let (pace, pauses) = Pace::of(session.puzzle(), session.moves(), |game: &Sudoku| {
        let empty = game.puzzle().solution().filled() - game.puzzle().givens();
        let right = (game.grid().filled() & empty) - game.wrong_digits();
        (right.len(), empty.len())
    });
    let (mistakes, hints) = (session.game().mistakes_made(), session.hints() as u32);
    let course = Course::Timed {
        pace,
        mistakes,
        hints,
    };
    Run { course, pauses }
}
