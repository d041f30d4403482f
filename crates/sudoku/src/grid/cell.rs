use std::ops;

use serde::{Deserialize, Serialize};

use super::digit::{Digit, set_operators};

/// One of the 81 cells. Rows, columns and boxes count from 0, in reading order.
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

    /// Its box, row and column.
    pub fn units(self) -> [Unit; 3] {
        let (row, column) = (self.row(), self.column());
        let square = Unit::Box(row / 3 * 3 + column / 3);
        [square, Unit::Row(row), Unit::Column(column)]
    }

    /// The 20 other cells that share a unit with it.
    #[inline]
    pub fn peers(self) -> Cells {
        Cells(PEERS[self.index()])
    }

    pub(crate) fn at(index: usize) -> Self {
        Self(index as u8)
    }

    /// Where a half turn of the board takes it.
    pub(crate) fn opposite(self) -> Self {
        Self(80 - self.0)
    }

    pub(crate) fn with(self, digit: Digit) -> Candidate {
        Candidate { cell: self, digit }
    }
}

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

/// Nine cells that hold each digit once, numbered from 0 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Unit {
    Box(u8),
    Row(u8),
    Column(u8),
}

impl Unit {
    #[inline]
    pub fn cells(self) -> Cells {
        Cells(match self {
            Self::Box(n) => UNITS[0][usize::from(n)],
            Self::Row(n) => UNITS[1][usize::from(n)],
            Self::Column(n) => UNITS[2][usize::from(n)],
        })
    }

    /// The boxes, then the rows, then the columns: the order in which people look.
    pub(crate) const ALL: [Self; 27] = {
        let mut all = [Self::Box(0); 27];
        let mut n = 0;
        while n < 9 {
            all[n] = Self::Box(n as u8);
            all[n + 9] = Self::Row(n as u8);
            all[n + 18] = Self::Column(n as u8);
            n += 1;
        }
        all
    };
    pub(crate) const BOXES: &[Self] = Self::ALL.split_at(9).0;
    pub(crate) const LINES: &[Self] = Self::ALL.split_at(9).1;
    pub(crate) const ROWS: &[Self] = Self::LINES.split_at(9).0;
    pub(crate) const COLUMNS: &[Self] = Self::LINES.split_at(9).1;

    pub(crate) fn is_box(self) -> bool {
        matches!(self, Self::Box(_))
    }
}

static UNITS: [[u128; 9]; 3] = {
    let mut units = [[0; 9]; 3];
    let mut cell = 0;
    while cell < 81 {
        units[0][cell / 27 * 3 + cell % 9 / 3] |= 1 << cell;
        units[1][cell / 9] |= 1 << cell;
        units[2][cell % 9] |= 1 << cell;
        cell += 1;
    }
    units
};

static PEERS: [u128; 81] = {
    let mut peers = [0; 81];
    let mut cell = 0;
    while cell < 81 {
        let square = UNITS[0][cell / 27 * 3 + cell % 9 / 3];
        peers[cell] = (square | UNITS[1][cell / 9] | UNITS[2][cell % 9]) ^ 1 << cell;
        cell += 1;
    }
    peers
};

/// A set of cells, which iterates in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cells(pub(crate) u128);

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

    pub(crate) fn within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// The cells that are a peer of every one of these.
    pub(crate) fn common_peers(self) -> Self {
        self.fold(Self::ALL, |common, cell| common & cell.peers())
    }

    /// The cells that are a peer of any of these.
    pub(crate) fn all_peers(self) -> Self {
        self.fold(Self::NONE, |all, cell| all | cell.peers())
    }

    /// Every set of one or more of these cells, which are those of a unit at most.
    pub(crate) fn subsets(self) -> impl Iterator<Item = Self> {
        let smaller = move |set: &Self| Some(Self(set.0.checked_sub(1)? & self.0));
        std::iter::successors(Some(self), smaller).take_while(|set| !set.is_empty())
    }

    /// All the cells of some cells or units.
    pub(crate) fn union(parts: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        (parts.into_iter()).fold(Self::NONE, |all, part| all | part.into())
    }

    /// The units that hold all of these cells, a box first.
    pub(crate) fn shared_units(mut self) -> impl Iterator<Item = Unit> {
        let units = self.next().map(Cell::units).into_iter().flatten();
        units.filter(move |unit| self.within(unit.cells()))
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

impl From<Unit> for Cells {
    #[inline]
    fn from(unit: Unit) -> Self {
        unit.cells()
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
