//! Backtracking with propagation, on bit sets.
//!
//! `weighted` searches any geometry. The classic grid goes to `bands` first, which is several times
//! quicker on real puzzles. But a grid with few clues can hide a contradiction in one corner, which
//! that search meets again under every guess that it makes elsewhere. So past a budget it gives way.

mod bands;
mod weighted;

use play::Rng;

use crate::{Cell, Cells, Geometry, Grid, Kind};

/// The guesses allowed to `bands`, and to a check while carving. The hardest known classic puzzles
/// take a few hundred.
const QUICK_GUESSES: u32 = 2_000;
/// The guesses allowed for counting the solutions of any other kind.
const MOST_GUESSES: u32 = 100_000;
/// The guesses allowed for filling an empty grid. Many Jigsaws' regions allow no filling at all.
const FILLING_GUESSES: u32 = 120;

/// How many ways there are to complete a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// Conflicting clues too.
    None,
    One(Grid),
    Several,
}

impl Solutions {
    /// Counts a solution, which may have been counted before. Returns whether that settles it.
    fn count(&mut self, grid: Grid) -> bool {
        *self = match *self {
            Self::None => Self::One(grid),
            Self::One(first) if first == grid => *self,
            _ => Self::Several,
        };
        *self == Self::Several
    }
}

/// Solves a classic grid by search, stopping at the second solution.
///
/// ```
/// assert_eq!(sudoku::solver::solve(&sudoku::Grid::default()), sudoku::solver::Solutions::Several);
/// ```
pub fn solve(clues: &Grid) -> Solutions {
    let (geometry, mut solutions, mut guesses) =
        (Geometry::classic(), Solutions::None, QUICK_GUESSES);
    let places = places(geometry, clues);
    let is_settled = bands::Search::new(&places)
        .run_to_the_end(&mut guesses, &mut |solved| solutions.count(solved.grid()));
    if !is_settled && guesses == 0 {
        weighted::explore(geometry, &places, u32::MAX, None, &mut |grid| {
            solutions.count(grid)
        });
    }
    solutions
}

/// The same in any geometry. `None` if the search runs past its budget.
pub fn solve_in(geometry: &Geometry, clues: &Grid) -> Option<Solutions> {
    if geometry.kind() == Kind::Classic {
        return Some(solve(clues));
    }
    let (places, mut solutions) = (places(geometry, clues), Solutions::None);
    weighted::explore(geometry, &places, MOST_GUESSES, None, &mut |grid| {
        solutions.count(grid)
    })?;
    Some(solutions)
}

/// One of the grid's completions, chosen at random. Seeded puzzles depend on its every guess.
pub(crate) fn complete(geometry: &Geometry, start: &Grid, rng: &mut Rng) -> Option<Grid> {
    let (places, mut found) = (places(geometry, start), None);
    let mut keep = |grid| found.replace(grid).is_none();
    if geometry.kind() == Kind::Classic {
        let mut guesses = u32::MAX;
        bands::Search::new(&places).run(Some(rng), &mut guesses, &mut |solved| keep(solved.grid()));
    } else {
        weighted::explore(geometry, &places, FILLING_GUESSES, Some(rng), &mut keep);
    }
    found
}

/// Whether propagation alone fails to rule out a layout of each digit within its own set of cells.
pub(crate) fn seems_solvable(geometry: &Geometry, places: &[Cells; 9]) -> bool {
    weighted::explore(geometry, places, 0, None, &mut |_| true) != Some(false)
}

/// Whether the digits can be laid out, each within its own set of cells. Where that is too hard to
/// tell, which it never is of a classic grid, they may.
pub(crate) fn may_be_solvable(geometry: &Geometry, places: &[Cells; 9]) -> bool {
    let mut guesses = QUICK_GUESSES;
    if geometry.kind() == Kind::Classic {
        let is_found = bands::Search::new(places).run(None, &mut guesses, &mut |_| true);
        if is_found || guesses > 0 {
            return is_found;
        }
        guesses = u32::MAX;
    }
    weighted::explore(geometry, places, guesses, None, &mut |_| true) != Some(false)
}

/// By digit, the cells that may hold it, or do.
fn places(geometry: &Geometry, grid: &Grid) -> [Cells; 9] {
    let mut places = [geometry.cells() - grid.filled(); 9];
    let mut seen = [Cells::NONE; 9];
    for cell in Cell::all() {
        if let Some(digit) = grid.get(cell) {
            places[digit.index()] |= cell;
            seen[digit.index()] |= geometry.peers(cell);
        }
    }
    std::array::from_fn(|digit| places[digit] - seen[digit])
}
