use std::{array, fmt, ops};

/// The side of the largest board.
pub(crate) const LARGEST: usize = 18;

const WORDS: usize = (LARGEST * LARGEST).div_ceil(64);

/// A place on a board. Cells are ordered as they are read.
#[derive(
    Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct Cell(u16);

impl Cell {
    /// The cell in that row and column, both from 0, if the largest board has it.
    pub fn new(row: u8, column: u8) -> Option<Self> {
        (usize::from(row.max(column)) < LARGEST).then(|| Self::at(row.into(), column.into()))
    }

    pub(crate) fn at(row: usize, column: usize) -> Self {
        Self((row * LARGEST + column) as u16)
    }

    pub fn row(self) -> u8 {
        (self.index() / LARGEST) as u8
    }

    pub fn column(self) -> u8 {
        (self.index() % LARGEST) as u8
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    /// The block of up to nine cells with this one in its middle.
    pub(crate) fn block(self) -> Cells {
        THREE_ROWS[usize::from(self.row())] & THREE_COLUMNS[usize::from(self.column())]
    }

    /// Its row and its column.
    pub(crate) fn lines(self) -> Cells {
        Cells::row(self.row()) | Cells::column(self.column())
    }

    /// The cells that share a side with it.
    pub(crate) fn sides(self) -> Cells {
        (self.block() & self.lines()) - self
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

/// A set of cells, with `|`, `&` and `-`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Cells([u64; WORDS]);

static ROWS: [Cells; LARGEST] = bands(true, 0);
static COLUMNS: [Cells; LARGEST] = bands(false, 0);
static THREE_ROWS: [Cells; LARGEST] = bands(true, 1);
static THREE_COLUMNS: [Cells; LARGEST] = bands(false, 1);

/// For each row, or each column, the cells within `reach` lines of it.
const fn bands(are_rows: bool, reach: usize) -> [Cells; LARGEST] {
    let mut bands = [Cells::NONE; LARGEST];
    let mut pair = 0;
    while pair < LARGEST * LARGEST * LARGEST {
        let (band, cell) = (pair % LARGEST, pair / LARGEST);
        let line = if are_rows {
            cell / LARGEST
        } else {
            cell % LARGEST
        };
        if line.abs_diff(band) <= reach {
            bands[band].0[cell / 64] |= 1 << (cell % 64);
        }
        pair += 1;
    }
    bands
}

impl Cells {
    pub const NONE: Self = Self([0; WORDS]);

    pub(crate) fn row(row: u8) -> Self {
        ROWS[usize::from(row)]
    }

    pub(crate) fn column(column: u8) -> Self {
        COLUMNS[usize::from(column)]
    }

    /// Every cell of a board of that size.
    pub(crate) fn square(size: u8) -> Self {
        let all = |line: fn(u8) -> Self| (0..size).map(line).collect::<Self>();
        all(Self::row) & all(Self::column)
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The cells in reading order.
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        let (mut word, mut bits) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while bits == 0 {
                word += 1;
                bits = *self.0.get(word)?;
            }
            let cell = Cell(word as u16 * 64 + bits.trailing_zeros() as u16);
            bits &= bits - 1;
            Some(cell)
        })
    }

    pub(crate) fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    /// The cell of a set of one.
    pub(crate) fn only(self) -> Option<Cell> {
        let mut cells = self.iter();
        cells.next().filter(|_| cells.next().is_none())
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub(crate) fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// The cells of this set that can be reached from `start`, side by side.
    pub(crate) fn piece(self, start: Cell) -> Self {
        let (mut piece, mut edge) = (Self::NONE, Self::from(start));
        while !edge.is_empty() {
            piece |= edge;
            edge = (edge.iter().map(Cell::sides).collect::<Self>() & self) - piece;
        }
        piece
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Self {
        let mut cells = Self::NONE;
        cells.0[cell.index() / 64] = 1 << (cell.index() % 64);
        cells
    }
}

/// The union of cells, or of sets of them.
impl<T: Into<Self>> FromIterator<T> for Cells {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        parts.into_iter().fold(Self::NONE, |all, part| all | part)
    }
}

impl<T: Into<Self>> ops::BitOr<T> for Cells {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        let other = other.into();
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl ops::BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<T: Into<Self>> ops::Sub<T> for Cells {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        let other = other.into();
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

impl<T: Into<Self>> ops::BitOrAssign<T> for Cells {
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl<T: Into<Self>> ops::SubAssign<T> for Cells {
    fn sub_assign(&mut self, other: T) {
        *self = *self - other;
    }
}

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
