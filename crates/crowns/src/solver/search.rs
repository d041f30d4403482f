//! Counting solutions by search.

use super::board::{Board, Crossings};
use crate::{Cells, Regions, Unit, rules::grid::Units};

/// The positions that a search may look at.
const BUDGET: u32 = 400_000;
/// Most searches end within this many, and would only be slowed by [`unmatched`].
const SHORT_SEARCH: u32 = 200;

/// Why a board is no puzzle.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize,
)]
pub enum Flaw {
    #[error("the puzzle has no solution")]
    NoSolution,
    #[error("the puzzle has several solutions")]
    SeveralSolutions,
    #[error("the search for the puzzle's solutions ran past its budget")]
    PastBudget,
}

/// The crowns of a board's one solution.
///
/// ```
/// let regions = "AABB/AABB/CCDD/CCDD".parse()?;
/// assert_eq!(crowns::solve(&regions), Err(crowns::Flaw::SeveralSolutions));
/// # Ok::<(), crowns::Misread>(())
/// ```
pub fn solve(regions: &Regions) -> Result<Cells, Flaw> {
    solve_from(Board::new(regions))
}

pub(crate) fn solve_from(board: Board) -> Result<Cells, Flaw> {
    solve_within(board, BUDGET)
}

fn solve_within(board: Board, budget: u32) -> Result<Cells, Flaw> {
    let mut search = Search {
        budget,
        visited: 0,
        found: None,
        failures: [1; Unit::COUNT],
    };
    search.visit(board)?;
    search.found.ok_or(Flaw::NoSolution)
}

struct Search {
    budget: u32,
    visited: u32,
    found: Option<Cells>,
    /// How often each unit has ended a branch. Trying such units first finds a contradiction in one
    /// corner of the board without going through every arrangement of the rest.
    failures: [usize; Unit::COUNT],
}

impl Search {
    fn visit(&mut self, board: Board) -> Result<(), Flaw> {
        self.visited += 1;
        if self.visited > self.budget {
            return Err(Flaw::PastBudget);
        }
        let left_over = || (self.visited > SHORT_SEARCH).then(|| unmatched(&board))?;
        if let Some(unit) = board.starved().or_else(left_over) {
            self.failures[unit.index()] += 1;
            return Ok(());
        }
        let cost =
            |&unit: &Unit| ((board.places(unit).len() - 1) << 20) / self.failures[unit.index()];
        let Some(unit) = board.waiting.min_by_key(cost) else {
            let earlier = self.found.replace(board.crowns);
            return earlier.map_or(Ok(()), |_| Err(Flaw::SeveralSolutions));
        };
        let mut places = board.places(unit).iter();
        places.try_for_each(|cell| self.visit(board.with_crown(cell)))
    }
}

/// A solution pairs off regions with rows, regions with columns and rows with columns. This finds a
/// unit that is left over, as one of ten regions in nine rows is, which search alone is slow to see.
fn unmatched(board: &Board) -> Option<Unit> {
    let crossings = board.crossings();
    let pairings = [
        (Units::REGIONS, Units::ROWS),
        (Units::REGIONS, Units::COLUMNS),
        (Units::ROWS, Units::COLUMNS),
    ];
    pairings.into_iter().find_map(|(kind, other_kind)| {
        let mut partners = [None; Unit::COUNT];
        (board.waiting & kind)
            .find(|&unit| !pair(unit, &mut { other_kind }, &mut partners, &crossings))
    })
}

/// Kuhn's algorithm: finds `unit` a partner among `untried`, moving others on if it must.
fn pair(
    unit: Unit,
    untried: &mut Units,
    partners: &mut [Option<Unit>; Unit::COUNT],
    crossings: &Crossings,
) -> bool {
    while let Some(other) = crossings.of(unit, *untried).next() {
        *untried = *untried - other;
        if partners[other.index()].is_none_or(|rival| pair(rival, untried, partners, crossings)) {
            partners[other.index()] = Some(unit);
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_stops_at_its_budget() {
        let regions = "BBBBC/EABCC/EEDCC/EEDDD/EEEDD".parse().unwrap();
        assert_eq!(solve_within(Board::new(&regions), 3), Err(Flaw::PastBudget));
        assert!(solve_within(Board::new(&regions), 30).is_ok());
    }
}
