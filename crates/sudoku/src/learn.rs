//! A live example of each technique.

use play::Rng;
use serde::{Deserialize, Serialize};

use crate::{
    Candidate, Cell, Digit, Grid, Level, Move, Puzzle, Rating, Step, Technique, board::Board,
    generate, logic, techniques,
};

/// Puzzles carved in search of a common technique, before its seed is used.
const ATTEMPTS: u32 = 1_500;
/// Disguises of a seed tried before it is used as it is.
const DISGUISES: u32 = 100;

/// A puzzle made by this generator for each technique, by its number. A `!` marks the techniques
/// that are too rare to wait for.
const SEEDS: &str = include_str!("learn-seeds.txt");

/// A puzzle that needs a technique, and the point at which it does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Example {
    pub puzzle: Puzzle,
    /// The moves from the start to just before the step, filling the notes among them.
    pub moves: Vec<Move>,
    pub step: Step,
}

impl Example {
    /// The first point at which a puzzle needs a technique, if it does. This is work for the worker.
    pub(crate) fn of(puzzle: Puzzle, technique: Technique) -> Option<Self> {
        let needed = match technique {
            Technique::DirectClaiming => Technique::DirectPointing,
            _ => technique,
        };
        if puzzle.grade.rating.is_none() || !puzzle.grade.needs(needed) {
            return None;
        }
        let mut board = Board::new(&puzzle.clues());
        let mut moves = vec![Move::FillNotes];
        for step in logic::steps(&puzzle).take_while(|step| step.technique != needed) {
            board.apply(&step);
            moves.push(step.action(true));
        }
        let step = techniques::find(technique, &board)?;
        Some(Self {
            puzzle,
            moves,
            step,
        })
    }
}

/// A fresh example of a technique. This is work for the worker.
///
/// No puzzle needs direct claiming, because a direct pointing always makes the same move. Its
/// example is a position where that pointing is needed, seen the other way.
pub fn example(technique: Technique, rng: &mut Rng) -> Example {
    let line = SEEDS.lines().nth(technique as usize).unwrap_or_default();
    let seed = line.get(..81).unwrap_or_default();
    for _ in 0..if line.len() > 81 { 0 } else { ATTEMPTS } {
        let solution = generate::full_grid(rng);
        let givens = generate::carve(&solution, technique.rating().level(), rng);
        // Practice should need nothing much harder than its subject.
        let grade = logic::grade(&solution.only(givens), ceiling(technique));
        if let Some(example) = Example::of(
            Puzzle {
                solution,
                givens,
                grade,
            },
            technique,
        ) {
            return example;
        }
    }
    // Which of two equal steps comes first depends on the layout, so a disguise can lose the
    // technique. The seed itself always keeps it.
    let seed: Grid = seed.parse().unwrap_or_default();
    let mut disguises = 0..DISGUISES;
    loop {
        let clues = disguises.next().map_or(seed, |_| disguise(&seed, rng));
        let puzzle = Puzzle::new(&clues).ok();
        if let Some(example) = puzzle.and_then(|puzzle| Example::of(puzzle, technique)) {
            return example;
        }
    }
}

fn ceiling(technique: Technique) -> Rating {
    match technique.rating() {
        Rating(80..) => logic::NO_CEILING,
        Rating(65..) => Level::Master.ceiling(),
        Rating(tenths @ 45..) => Rating(tenths + 4),
        rating => rating.max(Level::Easy.ceiling()),
    }
}

/// The same puzzle with its digits renamed and its lines moved, still symmetric.
pub(crate) fn disguise(grid: &Grid, rng: &mut Rng) -> Grid {
    Disguise::new(rng).grid(grid)
}

/// A symmetry of Sudoku that keeps opposite cells opposite.
pub(crate) struct Disguise {
    digits: [u8; 9],
    rows: [u8; 9],
    columns: [u8; 9],
    transpose: bool,
}

impl Disguise {
    pub fn new(rng: &mut Rng) -> Self {
        let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
        rng.shuffle(&mut digits);
        Self {
            digits,
            rows: line_order(rng),
            columns: line_order(rng),
            transpose: rng.below(2) == 1,
        }
    }

    pub fn cell(&self, cell: Cell) -> Cell {
        let row = usize::from(self.rows[usize::from(cell.row())]);
        let column = usize::from(self.columns[usize::from(cell.column())]);
        Cell::at(if self.transpose {
            column * 9 + row
        } else {
            row * 9 + column
        })
    }

    pub fn candidate(&self, at: Candidate) -> Candidate {
        let digit = Digit::new(self.digits[at.digit.index()]);
        self.cell(at.cell).with(digit.unwrap_or(at.digit))
    }

    pub fn grid(&self, grid: &Grid) -> Grid {
        let mut disguised = Grid::default();
        for at in Cell::all().filter_map(|cell| Some(self.candidate(cell.with(grid.get(cell)?)))) {
            disguised.set(at.cell, Some(at.digit));
        }
        disguised
    }
}

/// An order of nine lines that keeps bands together and opposite lines opposite.
fn line_order(rng: &mut Rng) -> [u8; 9] {
    let mut outer: [u8; 3] = [[0, 1, 2], [6, 7, 8]][rng.below(2)];
    rng.shuffle(&mut outer);
    let ([a, b, c], d) = (outer, [3, 5][rng.below(2)]);
    [a, b, c, d, 4, 8 - d, 8 - c, 8 - b, 8 - a]
}
