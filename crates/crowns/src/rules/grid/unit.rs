use std::ops;

use super::LARGEST;

/// Something that holds exactly one crown. Each kind is numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Unit {
    Region(u8),
    Row(u8),
    Column(u8),
}

impl Unit {
    pub(crate) const COUNT: usize = 3 * LARGEST;

    pub(crate) fn index(self) -> usize {
        match self {
            Self::Region(number) => usize::from(number),
            Self::Row(number) => usize::from(number) + LARGEST,
            Self::Column(number) => usize::from(number) + 2 * LARGEST,
        }
    }

    fn at(index: usize) -> Self {
        let number = (index % LARGEST) as u8;
        match index / LARGEST {
            0 => Self::Region(number),
            1 => Self::Row(number),
            _ => Self::Column(number),
        }
    }
}

/// A set of units. It gives regions first, which are the easiest to see.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Units(u64);

impl Units {
    pub const NONE: Self = Self(0);
    pub const REGIONS: Self = Self((1 << LARGEST) - 1);
    pub const ROWS: Self = Self(Self::REGIONS.0 << LARGEST);
    pub const COLUMNS: Self = Self(Self::ROWS.0 << LARGEST);

    /// Every unit of a board of that size.
    pub fn all(size: u8) -> Self {
        let kind = (1 << size) - 1;
        Self(kind | kind << LARGEST | kind << (2 * LARGEST))
    }
}

impl Iterator for Units {
    type Item = Unit;

    fn next(&mut self) -> Option<Unit> {
        let first = (self.0 != 0).then(|| Unit::at(self.0.trailing_zeros() as usize));
        self.0 &= self.0.wrapping_sub(1);
        first
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count_ones() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Units {}

impl From<Unit> for Units {
    fn from(unit: Unit) -> Self {
        Self(1 << unit.index())
    }
}

impl<T: Into<Self>> ops::BitOr<T> for Units {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl ops::BitAnd for Units {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<T: Into<Self>> ops::Sub<T> for Units {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}
