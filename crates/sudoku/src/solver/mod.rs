//! Two solvers. One searches, to count solutions. The other reasons as a person does, a [`Step`] at a
//! time, for grades, hints and lessons.

mod board;
pub(crate) mod grading;
pub mod par;
mod pencilmarks;
pub(crate) mod search;
mod step;
mod sums;
mod techniques;

use serde::{Deserialize, Serialize};

pub(crate) use board::Board;
pub use grading::steps;
pub use pencilmarks::Pencilmarks;
pub use search::{Solutions, solve, solve_in};
pub use step::{Clash, Cluster, DeadEnd, Deadly, Escape, Inference, Loss, Pattern, Proof, Step};
pub use sums::{Source, Sum, Upshot};
pub use techniques::{find, find_all};
pub(crate) use techniques::{graded, sweep_boxes};

use crate::{Cell, Grid, Puzzle, Setup, Technique};

/// Why clues are not a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Flaw {
    /// The first two cells that share a unit and a digit.
    #[error("conflicting clues: {0} and {1} hold the same digit")]
    Conflict(Cell, Cell),
    #[error("the puzzle has no solution")]
    NoSolution,
    #[error("the puzzle has several solutions")]
    SeveralSolutions,
    /// Never of a classic grid.
    #[error("the search for the puzzle's solutions ran past its budget")]
    Undecided,
}

impl Puzzle {
    /// [`Puzzle::of`] classic clues.
    pub fn new(clues: &Grid) -> Result<Self, Flaw> {
        Self::of(&(*clues).into())
    }

    /// Solves and grades clues. This is work for the worker.
    pub fn of(Setup { geometry, clues }: &Setup) -> Result<Self, Flaw> {
        for cell in clues.filled() {
            let is_twin = |&peer: &Cell| clues.get(peer) == clues.get(cell);
            if let Some(twin) = geometry.peers(cell).find(is_twin) {
                return Err(Flaw::Conflict(cell, twin));
            }
        }
        match solve_in(geometry, clues).ok_or(Flaw::Undecided)? {
            Solutions::None => Err(Flaw::NoSolution),
            Solutions::Several => Err(Flaw::SeveralSolutions),
            Solutions::One(solution) => Ok(Self {
                geometry: geometry.clone(),
                solution,
                givens: clues.filled(),
                grade: grading::grade(geometry, clues, grading::NO_CEILING),
            }),
        }
    }
}

/// The step that a person would find easiest.
pub fn easiest(marks: &Pencilmarks) -> Option<Step> {
    first_of(Technique::ALL, marks)
}

/// The simplest step of the first of these techniques that applies.
pub(crate) fn first_of(techniques: &[Technique], marks: &Pencilmarks) -> Option<Step> {
    (techniques.iter()).find_map(|&technique| find(technique, marks))
}

/// [`steps`], carried on by dynamic chains wherever they stick.
pub fn rated_steps(puzzle: &Puzzle) -> impl Iterator<Item = Step> + use<> {
    let mut marks = Pencilmarks::of(&puzzle.setup());
    std::iter::from_fn(move || {
        grading::easiest_step(&marks.board, grading::NO_CEILING)
            .or_else(|| {
                first_of(
                    &[Technique::Nishio, Technique::DynamicForcingChains],
                    &marks,
                )
            })
            .inspect(|step| marks.apply(step))
    })
}
