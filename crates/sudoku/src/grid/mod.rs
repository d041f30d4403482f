//! Digits, cells and units, the geometry that they make, and the grid that is written on it.

mod cell;
mod combinations;
mod digit;
mod geometry;
mod kind;
mod link;
mod setup;
mod unit;

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

pub use cell::{Candidate, Cell, Cells};
pub use combinations::combinations;
pub use digit::{Candidates, Digit};
pub use geometry::{BadGeometry, Geometry};
pub use kind::Kind;
pub use link::{Link, Node};
pub use setup::{BadId, Setup};
pub use unit::{Cage, Unit, UnitName};

/// 81 cells, each empty or holding a digit. It may break the rules.
///
/// Its text is 81 characters in reading order, with a dot for an empty cell. `0` is read too, and
/// `{:#}` writes it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Grid([[u8; 9]; 9]);

/// Text that is not a grid, a puzzle, a move or a level, as this crate writes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not in the form that Deduce writes")]
pub struct Malformed;

impl Grid {
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0.as_flattened()[cell.index()])
    }

    #[inline]
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0.as_flattened_mut()[cell.index()] = digit.map_or(0, Digit::get);
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> Cells {
        Cells::matching(&|cell| self.get(cell).is_some())
    }

    /// The cells whose digit is repeated in a row, a column or a box of the classic grid.
    pub fn conflicts(&self) -> Cells {
        Geometry::classic().repeats(self)
    }

    /// The digits that are written in those cells.
    pub fn digits_in(&self, cells: Cells) -> Candidates {
        let digits = cells.filter_map(|cell| self.get(cell));
        digits.fold(Candidates::NONE, |all, digit| all | digit)
    }

    /// What they add up to.
    pub fn total(&self, cells: Cells) -> u16 {
        let digits = cells.filter_map(|cell| self.get(cell));
        digits.map(|digit| u16::from(digit.get())).sum()
    }

    /// Whether `other` has every digit of this grid, in the same place.
    pub(crate) fn is_part_of(&self, other: &Self) -> bool {
        Cell::all().all(|cell| self.get(cell).is_none() || self.get(cell) == other.get(cell))
    }

    /// This grid with only those cells left filled.
    pub(crate) fn only(&self, cells: Cells) -> Self {
        let mut part = Self::default();
        cells.for_each(|cell| part.set(cell, self.get(cell)));
        part
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let blank = if f.alternate() { "0" } else { "." };
        Cell::all().try_for_each(|cell| match self.get(cell) {
            Some(digit) => digit.fmt(f),
            None => f.write_str(blank),
        })
    }
}

impl FromStr for Grid {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        if text.len() != 81 {
            return Err(Malformed);
        }
        let mut grid = Self::default();
        for (cell, byte) in Cell::all().zip(text.bytes()) {
            match byte {
                b'0'..=b'9' => grid.set(cell, Digit::new(byte - b'0')),
                b'.' => {}
                _ => return Err(Malformed),
            }
        }
        Ok(grid)
    }
}
