//! Puzzles made in three phases: a start that cannot conflict, the rest of the grid by backtracking,
//! then carving while one solution remains.

mod dailies;
mod disguise;
mod killer;
mod regions;

use play::Rng;

pub use dailies::{daily, daily_level, easy_daily};
pub(crate) use disguise::{Disguise, disguise};

use crate::{
    Cell, Cells, Digit, Geometry, Grid, Kind, Level, Puzzle,
    solver::{Board, grading, search},
};

/// A classic puzzle of that level: see [`Kind::generate`].
///
/// ```
/// use sudoku::Level;
/// assert_eq!(sudoku::generate(Level::Expert, &mut play::Rng::new(7)).level(), Level::Expert);
/// ```
pub fn generate(level: Level, rng: &mut Rng) -> Puzzle {
    Kind::Classic.generate(level, rng)
}

impl Kind {
    /// A puzzle of its [nearest level](Kind::nearest_level) to that one, with one solution. Its clues
    /// have the symmetry of a half turn, except in a 6×6 above Easy.
    pub fn generate(self, level: Level, rng: &mut Rng) -> Puzzle {
        let level = self.nearest_level(level);
        loop {
            let puzzle = match self {
                Self::Killer => killer::attempt(level, rng),
                _ => attempt(self, level, rng),
            };
            if let Some(puzzle) = puzzle {
                return puzzle;
            }
        }
    }
}

fn attempt(kind: Kind, level: Level, rng: &mut Rng) -> Option<Puzzle> {
    let (geometry, solution) = &filled(kind, rng);
    let carved = carve(geometry, solution, level, rng);
    let stuck = match graded(geometry, solution, carved, level) {
        Ok(puzzle) => return Some(puzzle),
        Err(stuck) => stuck,
    };
    // One that is too hard is often a pair of clues away from the level, and giving back a
    // pair where logic stuck costs less than carving again.
    let partner = |cell| partner(geometry, level, cell);
    let mut holes: Vec<Cell> = stuck
        .filter(|&cell| cell <= partner(cell) || !stuck.contains(partner(cell)))
        .collect();
    rng.shuffle(&mut holes);
    (holes.iter())
        .find_map(|&cell| graded(geometry, solution, carved | cell | partner(cell), level).ok())
}

/// The puzzle with those clues if it is of the level, or else the cells where the level's logic sticks.
fn graded(
    geometry: &Geometry,
    solution: &Grid,
    givens: Cells,
    level: Level,
) -> Result<Puzzle, Cells> {
    let mut board = Board::new(geometry, &solution.only(givens));
    let grade = grading::advance(&mut board, level.ceiling());
    if grade.rating.is_none() || grade.level() != level {
        return Err(board.open());
    }
    Ok(Puzzle {
        geometry: geometry.clone(),
        solution: *solution,
        givens,
        grade,
    })
}

/// A geometry of that kind, and a full grid. A Killer's has no cages yet.
pub(crate) fn filled(kind: Kind, rng: &mut Rng) -> (Geometry, Grid) {
    loop {
        let geometry = match kind {
            Kind::Classic | Kind::Killer => Geometry::default(),
            Kind::Four => Geometry::four(),
            Kind::Six => Geometry::six(),
            Kind::X => Geometry::x(),
            Kind::Jigsaw => regions::random(rng),
        };
        // Any filling of one box is legal, and so is any of the classic grid's three on the diagonal,
        // which share no unit.
        let starts: &[usize] = match geometry.kind() {
            Kind::Classic => &[0, 4, 8],
            _ => &[0],
        };
        let mut grid = Grid::default();
        for &square in starts {
            let digits = &mut [1, 2, 3, 4, 5, 6, 7, 8, 9][..geometry.side().into()];
            rng.shuffle(digits);
            for (cell, &mut digit) in geometry.boxes()[square].cells().zip(digits) {
                grid.set(cell, Digit::new(digit));
            }
        }
        if let Some(full) = search::complete(&geometry, &grid, rng) {
            return (geometry, full);
        }
    }
}

/// An Easy puzzle keeps at least this many clues.
fn easy_clues(kind: Kind) -> usize {
    match kind {
        Kind::Four => 6,
        Kind::Six => 16,
        Kind::X | Kind::Jigsaw => 34,
        Kind::Classic | Kind::Killer => 36,
    }
}

/// A 6×6 with evenly spread clues is nearly always Easy. So a harder one is carved a cell at a
/// time, and a box at a time.
fn is_lopsided(geometry: &Geometry, level: Level) -> bool {
    geometry.kind() == Kind::Six && level > Level::Easy
}

/// The cell whose clue stays or goes with this one's.
fn partner(geometry: &Geometry, level: Level, cell: Cell) -> Cell {
    match is_lopsided(geometry, level) {
        true => cell,
        false => geometry.opposite(cell),
    }
}

/// The first cell of each pair, in a random order.
fn shuffled_pairs(geometry: &Geometry, level: Level, rng: &mut Rng) -> Vec<Cell> {
    let mut firsts = Vec::with_capacity(41);
    firsts.extend(
        geometry
            .cells()
            .take_while(|&cell| cell <= partner(geometry, level, cell)),
    );
    rng.shuffle(&mut firsts);
    if is_lopsided(geometry, level) {
        let start = 2 * rng.below(3);
        firsts.sort_by_cached_key(|&cell| geometry.box_of(cell).map(|number| (number + start) % 6));
    }
    firsts
}

/// Takes out pairs of clues while one solution remains, and returns the clues left.
pub(crate) fn carve(geometry: &Geometry, solution: &Grid, level: Level, rng: &mut Rng) -> Cells {
    let fewest = match level {
        Level::Easy => easy_clues(geometry.kind()),
        _ => 0,
    };
    // What only a guess can settle is nearly always too hard for Medium. The classic grid's seeds
    // depend on the whole search, which is quick enough there.
    let is_solvable = match level == Level::Medium && geometry.kind() != Kind::Classic {
        true => search::seems_solvable,
        false => search::may_be_solvable,
    };
    let mut homes = [Cells::NONE; 9];
    let mut digits = [0; 81];
    for cell in geometry.cells() {
        digits[cell.index()] = solution.get(cell).map_or(0, Digit::index);
        homes[digits[cell.index()]] |= cell;
    }

    let all = geometry.cells();
    let mut givens = all;
    // For each digit, the cells that see one of its clues.
    let mut barred = homes.map(|home| all - home);
    for cell in shuffled_pairs(geometry, level, rng) {
        let pair = Cells::from(cell) | partner(geometry, level, cell);
        let (left, before) = (givens - pair, barred);
        if left.len() < fewest {
            break;
        }
        for digit in pair.map(|cell| digits[cell.index()]) {
            barred[digit] = geometry.all_peers(homes[digit] & left);
        }
        let mut places: [Cells; 9] =
            std::array::from_fn(|d| (all - left - barred[d]) | (homes[d] & left));
        // There was one solution, so a second one must differ from it in the pair.
        let differs = |cell: Cell| {
            let digit = digits[cell.index()];
            let differs = can_differ(geometry, places, cell, digit, is_solvable);
            // If it cannot, the search from the other cell may take it as given.
            places[digit] -= geometry.peers(cell);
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
fn can_differ(
    geometry: &Geometry,
    mut places: [Cells; 9],
    cell: Cell,
    digit: usize,
    is_solvable: fn(&Geometry, &[Cells; 9]) -> bool,
) -> bool {
    places[digit] -= cell;
    let has_another_home = geometry
        .units_of(cell)
        .iter()
        .all(|&unit| !(places[digit] & unit).is_empty());
    let has_another_digit = places.iter().any(|places| places.contains(cell));
    has_another_home && has_another_digit && is_solvable(geometry, &places)
}
