use std::{fmt, ops};

use serde::{Deserialize, Serialize};

use super::digit::{Digit, set_operators};

/// One of the 81 cells. Rows and columns count from 0. A smaller grid has the top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell(u8);

impl Cell {
    /// Row 1, column 1.
    pub const FIRST: Self = Self(0);

    /// `None` outside 0 to 8.
    pub fn new(row: u8, column: u8) -> Option<Self> {
        (row < 9 && column < 9).then(|| Self(row * 9 + column))
    }

    /// Every cell in reading order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    /// From 0 to 80.
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn row(self) -> u8 {
        self.0 / 9
    }

    pub fn column(self) -> u8 {
        self.0 % 9
    }

    pub(crate) fn at(index: usize) -> Self {
        Self(index as u8)
    }

    pub(crate) fn with(self, digit: Digit) -> Candidate {
        Candidate { cell: self, digit }
    }
}

/// "row 3, column 5"
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row() + 1, self.column() + 1)
    }
}

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

/// A set of cells, which iterates in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cells(pub(crate) u128);

const FIRST_COLUMN: Cells = Cells(0o001_001_001_001_001_001_001_001_001);

impl Cells {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << 81) - 1);

    pub fn contains(self, cell: Cell) -> bool {
        !(self & cell).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The cell, if there is exactly one.
    #[inline]
    pub fn single(mut self) -> Option<Cell> {
        match self.0 & self.0.wrapping_sub(1) {
            0 => self.next(),
            _ => None,
        }
    }

    /// The first in reading order, or the grid's first if there is none.
    pub fn first(mut self) -> Cell {
        self.next().unwrap_or(Cell::FIRST)
    }

    pub(crate) fn within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// Every set of one or more of these cells, which are those of a unit at most.
    pub(crate) fn subsets(self) -> impl Iterator<Item = Self> {
        let smaller = move |set: &Self| Some(Self(set.0.checked_sub(1)? & self.0));
        std::iter::successors(Some(self), smaller).take_while(|set| !set.is_empty())
    }

    /// All the cells of some cells or units.
    pub fn union(parts: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        (parts.into_iter()).fold(Self::NONE, |all, part| all | part.into())
    }

    /// These cells, and those that share a side with one.
    pub fn grown(self) -> Self {
        let (leftwards, rightwards) = (self - FIRST_COLUMN, self - Self(FIRST_COLUMN.0 << 8));
        Self(self.0 | leftwards.0 >> 1 | rightwards.0 << 1 | self.0 >> 9 | self.0 << 9) & Self::ALL
    }

    /// Whether each can be reached from any other through shared sides.
    pub(crate) fn is_connected(self) -> bool {
        let (mut reached, mut before) = (Self::union(self.take(1)), Self::NONE);
        while reached != before {
            (before, reached) = (reached, reached.grown() & self);
        }
        reached == self
    }

    pub(crate) fn matching(test: &dyn Fn(Cell) -> bool) -> Self {
        let cells = Cell::all().filter(|&cell| test(cell));
        cells.fold(Self::NONE, |set, cell| set | cell)
    }
}

impl From<Cell> for Cells {
    #[inline]
    fn from(cell: Cell) -> Self {
        // Two halves, because a 128-bit shift is a call in WebAssembly.
        let bit = u128::from(1_u64 << (cell.0 % 64));
        Self(if cell.0 < 64 { bit } else { bit << 64 })
    }
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let cell = (self.0 != 0).then(|| Cell(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(cell)
    }
}

set_operators!(Cells);
