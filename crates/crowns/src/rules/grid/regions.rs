use std::fmt::{self, Write};

use super::{Cell, Cells, LARGEST, Unit, Units};

/// A square board cut into as many regions as it has rows. A region may be in several pieces.
///
/// Its text is its rows of letters, joined by `/`. Parsing takes any names and separators.
///
/// ```
/// let regions: crowns::Regions = "1 1 2 2\n1 1 2 2\n3 3 4 4\n3 3 4 4".parse()?;
/// assert_eq!(regions.to_string(), "AABB/AABB/CCDD/CCDD");
/// # Ok::<(), crowns::Misread>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Regions {
    size: u8,
    all: Cells,
    /// `None` off the board, and where the generator has yet to decide.
    region_of: [Option<u8>; LARGEST * LARGEST],
    cells: [Cells; LARGEST],
    letters: [u8; LARGEST],
}

impl Regions {
    /// A board whose cells are in no region yet.
    pub(crate) fn blank(size: u8) -> Self {
        Self {
            size,
            all: Cells::square(size),
            region_of: [None; LARGEST * LARGEST],
            cells: [Cells::NONE; LARGEST],
            letters: std::array::from_fn(|region| b'A' + region as u8),
        }
    }

    /// A board as far as it has been painted, which need not be a puzzle. Its rows are a square of at
    /// most 18 to a side, and give each cell's region or none.
    pub fn painted(rows: &[Vec<Option<u8>>]) -> Self {
        let mut regions = Self::blank(rows.len().min(LARGEST) as u8);
        for (cell, region) in regions.all.iter().zip(rows.concat()) {
            regions.assign(cell, region.filter(|&region| region < regions.size));
        }
        regions
    }

    /// The board with these capitals in reading order, if they fill it and there are `size` kinds.
    pub(crate) fn from_letters(size: u8, letters: &[u8]) -> Option<Self> {
        let used: Vec<u8> = (b'A'..=b'Z').filter(|l| letters.contains(l)).collect();
        let side = usize::from(size);
        if !(1..=LARGEST).contains(&side) || used.len() != side || letters.len() != side * side {
            return None;
        }
        let mut regions = Self::blank(size);
        regions.letters[..side].copy_from_slice(&used);
        for (cell, letter) in regions.all.iter().zip(letters) {
            regions.assign(cell, Some(used.iter().position(|l| l == letter)? as u8));
        }
        Some(regions)
    }

    pub(crate) fn assign(&mut self, cell: Cell, region: Option<u8>) {
        if let Some(old) = std::mem::replace(&mut self.region_of[cell.index()], region) {
            self.cells[usize::from(old)] -= cell;
        }
        if let Some(new) = region {
            self.cells[usize::from(new)] |= cell;
        }
    }

    /// The number of rows, of columns and of regions.
    pub fn size(&self) -> u8 {
        self.size
    }

    /// Every cell of the board.
    pub fn all(&self) -> Cells {
        self.all
    }

    /// The region of a cell on the board. Regions are numbered in the order of their letters.
    pub fn region(&self, cell: Cell) -> Option<u8> {
        self.region_of[cell.index()]
    }

    /// The cells of a unit. One that the board lacks has none.
    pub fn cells(&self, unit: Unit) -> Cells {
        match unit {
            Unit::Region(n) | Unit::Row(n) | Unit::Column(n) if n >= self.size => Cells::NONE,
            Unit::Region(region) => self.cells[usize::from(region)],
            Unit::Row(row) => Cells::row(row) & self.all,
            Unit::Column(column) => Cells::column(column) & self.all,
        }
    }

    /// The cells that a crown here rules out: its row, its column, its region and its neighbours.
    pub(crate) fn attacks(&self, cell: Cell) -> Cells {
        ((cell.lines() | cell.block() | self.region_around(cell)) & self.all) - cell
    }

    pub(crate) fn region_around(&self, cell: Cell) -> Cells {
        let region = self.region(cell);
        region.map_or(Cells::NONE, |region| self.cells[usize::from(region)])
    }

    pub(crate) fn cells_of(&self, units: Units) -> Cells {
        units.map(|unit| self.cells(unit)).collect()
    }

    pub(crate) fn units_at(&self, cell: Cell) -> Units {
        let lines = Units::from(Unit::Row(cell.row())) | Unit::Column(cell.column());
        let region = self.region(cell);
        region.map_or(lines, |region| lines | Unit::Region(region))
    }

    pub(crate) fn letter(&self, region: u8) -> char {
        self.letters[usize::from(region)].into()
    }

    /// Writes the rows, with the letters of `small` in lower case.
    pub(crate) fn write(&self, f: &mut fmt::Formatter<'_>, small: Cells) -> fmt::Result {
        for cell in self.all.iter() {
            if cell.column() == 0 && cell.row() > 0 {
                f.write_char('/')?;
            }
            let letter = self.region(cell).map_or('.', |region| self.letter(region));
            f.write_char(match small.contains(cell) {
                true => letter.to_ascii_lowercase(),
                false => letter,
            })?;
        }
        Ok(())
    }
}

impl fmt::Display for Regions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, Cells::NONE)
    }
}

impl fmt::Debug for Regions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
