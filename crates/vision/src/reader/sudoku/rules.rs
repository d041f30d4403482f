//! What Sudoku's rules say of the digits that were read.

use sudoku::solver::{Solutions, solve};

/// A digit or 0 for each cell, in reading order.
#[derive(Clone)]
pub struct Digits(pub [u8; 81]);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Count {
    None,
    One,
    Several,
}

impl Digits {
    pub fn filled(&self) -> impl Iterator<Item = usize> {
        (0..81).filter(|&cell| self.0[cell] != 0)
    }

    pub fn only(&self, cells: &[usize]) -> Self {
        let mut part = [0; 81];
        cells.iter().for_each(|&cell| part[cell] = self.0[cell]);
        Self(part)
    }

    /// Whether a cell's digit is repeated in its row, its column or its box.
    pub fn clashes(&self, cell: usize) -> bool {
        let units = |cell: usize| [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3];
        let meet = |other| (0..3).any(|unit| units(cell)[unit] == units(other)[unit]);
        self.filled()
            .any(|other| other != cell && self.0[other] == self.0[cell] && meet(other))
    }

    pub fn clashing(&self) -> impl Iterator<Item = usize> {
        self.filled().filter(|&cell| self.clashes(cell))
    }

    pub fn solutions(&self) -> Count {
        let text: String = self
            .0
            .iter()
            .map(|digit| char::from(b'0' + digit))
            .collect();
        match text.parse().map(|grid| solve(&grid)) {
            Ok(Solutions::One(_)) => Count::One,
            Ok(Solutions::Several) => Count::Several,
            Ok(Solutions::None) | Err(_) => Count::None,
        }
    }
}
