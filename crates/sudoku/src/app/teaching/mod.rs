//! Lessons, drills and the review of a finished game.
//!
//! A technique is taught once it has a place in [`CHAPTERS`]. If it is rare, it also needs lines in
//! `rare-positions.txt`, which the `rare-positions` example prints.

mod basics;
mod drill;
mod judge;
mod path;
mod positions;
mod puzzles;
mod refutation;
mod review;
mod sentence;
mod stored;

use midend::{Drill, Moment, Teaches, Verdict};
use play::Rng;
use serde::{Deserialize, Serialize};

pub use basics::Basic;
pub use drill::is_answered_with_a_digit;
pub use path::{CHAPTERS, Chapter};
pub use positions::{any_clues, harvest};
pub use puzzles::{chapter_puzzle, technique_puzzle};
pub use review::{Transcript, review};
pub use sentence::Sentence;

pub use crate::methods::DeadEnd;

use crate::{Move, Sudoku, methods::Method};

/// What a drill asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exercise {
    Basics(Basic),
    Technique(Method),
}

impl Teaches for Sudoku {
    type Exercise = Exercise;
    type AnswerKey = Exercise;

    fn drill(exercise: &Exercise, rng: &mut Rng) -> Option<Drill<Self>> {
        match *exercise {
            Exercise::Basics(basic) => basic.drill(),
            Exercise::Technique(technique) => drill::fresh(technique, rng),
        }
    }

    fn judge(drill: &Drill<Self>, moves: &[Move]) -> Verdict<Self> {
        judge::judge(drill, moves).unwrap_or(Verdict::Open)
    }

    fn moments(transcript: &Transcript) -> Vec<Moment<Self>> {
        review(transcript).map_or_else(Vec::new, |review| review.moments)
    }
}
