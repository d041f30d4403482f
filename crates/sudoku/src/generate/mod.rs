//! Puzzles made in three phases: the diagonal boxes, the rest of the grid, then carving.

mod disguise;

use play::{Day, Rng};

pub(crate) use disguise::{Disguise, disguise};

use crate::{
    Cell, Cells, Digit, Grid, Level, Puzzle, Unit,
    solver::{Board, grading, search},
};

/// An Easy puzzle keeps at least this many clues.
const EASY_CLUES: usize = 36;

/// A puzzle of that level, with one solution and the symmetry of a half turn.
///
/// ```
/// use sudoku::Level;
/// assert_eq!(sudoku::generate(Level::Expert, &mut play::Rng::new(7)).level(), Level::Expert);
/// ```
pub fn generate(level: Level, rng: &mut Rng) -> Puzzle {
    loop {
        let solution = full_grid(rng);
        let carved = carve(&solution, level, rng);
        let graded = |givens: Cells| {
            let mut board = Board::new(&solution.only(givens));
            let grade = grading::advance(&mut board, level.ceiling());
            let fits = grade.rating.is_some() && grade.level() == level;
            (
                fits.then_some(Puzzle {
                    solution,
                    givens,
                    grade,
                }),
                board.open(),
            )
        };
        let (puzzle, stuck) = graded(carved);
        // One that is too hard is often a pair of clues away from the level, and giving back a
        // pair where logic stuck costs less than carving again.
        let eased = || {
            let mut holes: Vec<Cell> = stuck
                .filter(|&c| c.index() <= 40 || !stuck.contains(c.opposite()))
                .collect();
            rng.shuffle(&mut holes);
            holes
                .iter()
                .find_map(|&cell| graded(carved | cell | cell.opposite()).0)
        };
        if let Some(puzzle) = puzzle.or_else(eased) {
            return puzzle;
        }
    }
}

/// The level of a day's puzzle, which rises from Easy on Monday to Expert on Sunday.
pub fn daily_level(day: Day) -> Level {
    Level::ALL[[0, 0, 1, 1, 2, 2, 3][usize::from(day.weekday())]]
}

/// The puzzle of a day, the same on every device.
pub fn daily(day: Day) -> Puzzle {
    // "SUDO", so that no other game's daily shares the stream.
    let seed = 0x5355_444F << 32 | u64::from(day.number() as u32);
    generate(daily_level(day), &mut Rng::new(seed))
}

/// The Easy puzzle of a day, the same on every device. On an Easy day it is the [`daily`] itself.
pub fn easy_daily(day: Day) -> Puzzle {
    if daily_level(day) == Level::Easy {
        return daily(day);
    }
    // "EASY"
    let seed = 0x4541_5359 << 32 | u64::from(day.number() as u32);
    generate(Level::Easy, &mut Rng::new(seed))
}

pub(crate) fn full_grid(rng: &mut Rng) -> Grid {
    loop {
        // The boxes on the diagonal share no unit, so any filling of them is legal.
        let mut grid = Grid::default();
        for square in [0, 4, 8] {
            let mut digits: [u8; 9] = [1, 2, 3, 4, 5, 6, 7, 8, 9];
            rng.shuffle(&mut digits);
            for (cell, digit) in Unit::Box(square).cells().zip(digits) {
                grid.set(cell, Digit::new(digit));
            }
        }
        if let Some(full) = search::complete(&grid, rng) {
            return full;
        }
    }
}

/// Takes out opposite pairs of clues while one solution remains, and returns the clues left.
pub(crate) fn carve(solution: &Grid, level: Level, rng: &mut Rng) -> Cells {
    let fewest = if level == Level::Easy { EASY_CLUES } else { 0 };
    let mut homes = [Cells::NONE; 9];
    let mut digits = [0; 81];
    for cell in Cell::all() {
        digits[cell.index()] = solution.get(cell).map_or(0, Digit::index);
        homes[digits[cell.index()]] |= cell;
    }
    let mut order: [u8; 41] = std::array::from_fn(|index| index as u8);
    rng.shuffle(&mut order);

    let mut givens = Cells::ALL;
    // For each digit, the cells that see one of its clues.
    let mut barred = homes.map(|home| Cells::ALL - home);
    for cell in order.map(|index| Cell::at(index.into())) {
        let pair = Cells::from(cell) | cell.opposite();
        let (left, before) = (givens - pair, barred);
        if left.len() < fewest {
            break;
        }
        for digit in pair.map(|cell| digits[cell.index()]) {
            barred[digit] = (homes[digit] & left).all_peers();
        }
        let mut places: [Cells; 9] =
            std::array::from_fn(|d| (Cells::ALL - left - barred[d]) | (homes[d] & left));
        // There was one solution, so a second one must differ from it in the pair.
        let differs = |cell: Cell| {
            let digit = digits[cell.index()];
            let differs = can_differ(places, cell, digit);
            // If it cannot, the search from the other cell may take it as given.
            places[digit] -= cell.peers();
            differs
        };
        if { pair }.any(differs) {
            barred = before;
        } else {
            givens = left;
        }
    }
    givens
}

/// Whether there is a solution without that digit in that cell.
fn can_differ(mut places: [Cells; 9], cell: Cell, digit: usize) -> bool {
    places[digit] -= cell;
    let has_another_home = cell
        .units()
        .iter()
        .all(|&unit| !(places[digit] & unit).is_empty());
    let has_another_digit = places.iter().any(|places| places.contains(cell));
    has_another_home && has_another_digit && search::is_solvable(&places)
}
