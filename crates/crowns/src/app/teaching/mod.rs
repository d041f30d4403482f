//! Lessons, drills and the review of a finished game.

mod basics;
mod drill;
mod judge;
mod review;

use midend::{Drill, Moment, Teaches, Verdict};
use play::Rng;
use serde::{Deserialize, Serialize};

pub use basics::Basic;
pub(super) use drill::puzzle_needing;
pub use review::{Transcript, review};

use crate::{Cell, Cells, Crowns, Move, Technique};

/// What a drill is to be about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exercise {
    Basics(Basic),
    Technique(Technique),
}

/// What answers a drill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// The crown, or any one cross, of any step by this technique.
    Step(Technique),
    Crown(Cell),
    /// A cross in each of these cells.
    Crosses(Cells),
}

impl Teaches for Crowns {
    type Exercise = Exercise;
    type AnswerKey = Goal;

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
