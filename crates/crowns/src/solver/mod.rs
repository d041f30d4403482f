//! Solving as a person does, always by the simplest step, and counting solutions by search.

pub(crate) mod board;
pub(crate) mod dead_end;
pub(crate) mod direct;
pub(crate) mod par;
mod search;
mod step;

pub use par::par;
pub(crate) use search::solve_from;
pub use search::{Flaw, solve};
pub use step::{Level, Step, Technique};

use crate::{Puzzle, Regions};
use board::Board;
use dead_end::Links;

impl Puzzle {
    /// ```
    /// let puzzle = crowns::Puzzle::new("BBBBC/EABCC/EEDCC/EEDDD/EEEDD".parse()?)?;
    /// assert_eq!(puzzle.to_string(), "BBBbC/EaBCC/EEDCc/EEdDD/eEEDD");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(regions: Regions) -> Result<Self, Flaw> {
        let solution = solve(&regions)?;
        Ok(Self { regions, solution })
    }
}

/// The steps that solve a puzzle, as far as the techniques go.
pub fn steps(puzzle: &Puzzle) -> impl Iterator<Item = Step> {
    let mut board = Board::new(puzzle.regions());
    std::iter::from_fn(move || simplest(&board).inspect(|step| step.apply(&mut board)))
}

/// A puzzle's level, or `None` if the techniques do not finish it.
///
/// ```
/// let puzzle = crowns::Puzzle::new("BBBBC/EABCC/EEDCC/EEDDD/EEEDD".parse()?)?;
/// assert_eq!(crowns::grade(&puzzle), Some(crowns::Level::Easy));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn grade(puzzle: &Puzzle) -> Option<Level> {
    grade_by(Board::new(puzzle.regions()), simplest)
}

/// The level of the hardest step, if `next` finishes the board.
pub(crate) fn grade_by(
    mut board: Board,
    mut next: impl FnMut(&Board) -> Option<Step>,
) -> Option<Level> {
    let mut level = Level::Easy;
    while !board.is_solved() {
        let step = next(&board)?;
        level = level.max(step.technique.level());
        step.apply(&mut board);
    }
    Some(level)
}

pub(crate) fn simplest(board: &Board) -> Option<Step> {
    direct::simplest(board, Level::Hard)
        .or_else(|| dead_end::shortest(board, Links::Crowns))
        .or_else(|| dead_end::shortest(board, Links::Any))
}
