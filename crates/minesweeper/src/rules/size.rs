use std::fmt;

use serde::{Deserialize, Serialize};

/// A place on a board, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cell {
    pub col: u8,
    pub row: u8,
}

/// The sides of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    pub cols: u8,
    pub rows: u8,
}

impl Cell {
    /// The number of king's moves to another cell.
    pub fn distance(self, other: Self) -> u8 {
        (self.col.abs_diff(other.col)).max(self.row.abs_diff(other.row))
    }
}

impl Size {
    /// The longest side of any board.
    pub(crate) const MAX_SIDE: u8 = 100;

    /// The number of cells.
    pub fn area(self) -> usize {
        usize::from(self.cols) * usize::from(self.rows)
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.col < self.cols && cell.row < self.rows
    }

    /// A cell's place in reading order.
    pub fn index(self, cell: Cell) -> usize {
        usize::from(cell.row) * usize::from(self.cols) + usize::from(cell.col)
    }

    /// The cell at a place in reading order, which must be below [`Size::area`].
    pub fn cell(self, index: usize) -> Cell {
        let cols = usize::from(self.cols);
        Cell {
            col: (index % cols) as u8,
            row: (index / cols) as u8,
        }
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.area()).map(move |index| self.cell(index))
    }

    /// The up to eight cells that touch a cell.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        const STEPS: [(i8, i8); 8] = [
            (-1, -1),
            (0, -1),
            (1, -1),
            (-1, 0),
            (1, 0),
            (-1, 1),
            (0, 1),
            (1, 1),
        ];
        STEPS.iter().filter_map(move |&(right, down)| {
            let col = cell.col.wrapping_add_signed(right);
            let row = cell.row.wrapping_add_signed(down);
            Some(Cell { col, row }).filter(|&next| self.contains(next))
        })
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.cols, self.rows)
    }
}

/// Reads decimal digits and nothing else. A huge number saturates, to be refused by its limit.
pub(crate) fn number(text: &str) -> Option<u32> {
    let add = |sum: u32, digit: u8| {
        (digit.is_ascii_digit())
            .then(|| sum.saturating_mul(10).saturating_add((digit - b'0').into()))
    };
    text.bytes().try_fold(0, add).filter(|_| !text.is_empty())
}
