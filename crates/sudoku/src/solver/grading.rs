//! Solving by always taking the step with the lowest rating. Grading and generating both go through
//! here, so they cannot disagree.

use super::{
    board::Board,
    step::Step,
    techniques::{graded, sweep_boxes, sweep_cages},
};
use crate::{Geometry, Grade, Grid, Puzzle, Rating, Technique};

pub(crate) const NO_CEILING: Rating = Rating(u8::MAX);

/// The step with the lowest rating, if that is no higher than `ceiling`.
pub(crate) fn easiest_step(board: &Board, ceiling: Rating) -> Option<Step> {
    let mut best = None;
    let mut limit = ceiling;
    for &technique in Technique::GRADED {
        if technique.rating() > limit {
            break;
        }
        // A long chain or loop can be rated above a later technique, so the search may go on.
        if let Some(step) = graded::find(technique, board).filter(|s| s.rating <= limit) {
            limit = Rating(step.rating.0 - 1);
            best = Some(step);
        }
    }
    best
}

/// Grades clues that have one solution. There is no rating if they need a step above `ceiling`.
pub(crate) fn grade(geometry: &Geometry, clues: &Grid, ceiling: Rating) -> Grade {
    advance(&mut Board::new(geometry, clues), ceiling)
}

/// Grades a board by solving it, and leaves it where logic stuck.
pub(crate) fn advance(board: &mut Board, ceiling: Rating) -> Grade {
    let (mut hardest, mut techniques) = (Technique::LastCell.rating(), 0);
    while let Some(step) = easiest_step(board, ceiling) {
        board.apply(&step);
        hardest = hardest.max(step.rating);
        techniques |= 1 << step.technique as u8;
        // Most steps are of these kinds, and after the first, more cannot change the grade.
        if techniques & 1 << Technique::CageCombinations as u8 != 0 {
            sweep_cages(board);
        }
        if techniques & 1 << Technique::HiddenSingleInBox as u8 != 0 {
            sweep_boxes(board);
        }
        if board.open().is_empty() {
            techniques |= 1 << Technique::LastCell as u8;
            break;
        }
    }
    Grade {
        rating: board.open().is_empty().then_some(hardest),
        techniques,
    }
}

/// The steps that solve a puzzle, or as many as there are before logic sticks.
///
/// ```
/// let puzzle = sudoku::generate(sudoku::Level::Medium, &mut play::Rng::new(3));
/// let placed = sudoku::solver::steps(&puzzle).filter(|step| step.place.is_some()).count();
/// assert_eq!(placed + puzzle.givens().len(), 81);
/// ```
pub fn steps(puzzle: &Puzzle) -> impl Iterator<Item = Step> + use<> {
    let mut board = Board::new(&puzzle.geometry, &puzzle.clues());
    std::iter::from_fn(move || easiest_step(&board, NO_CEILING).inspect(|step| board.apply(step)))
}
