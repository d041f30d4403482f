//! The symmetries of the grid, which make one puzzle look like many.

use play::Rng;

use crate::{Candidate, Cell, Digit, Grid};

/// The same puzzle with its digits renamed and its lines moved, still symmetric.
pub fn disguise(grid: &Grid, rng: &mut Rng) -> Grid {
    Disguise::new(rng).grid(grid)
}

/// A symmetry of Sudoku that keeps opposite cells opposite.
pub struct Disguise {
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
