use serde::{Deserialize, Serialize};

use super::cell::Cells;

/// Cells in which no digit repeats. All but a cage hold every digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Unit {
    pub(super) cells: Cells,
    pub(super) name: UnitName,
}

/// What a unit is called. Its numbers count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum UnitName {
    /// By its place among nine, in reading order. The boxes of a 4×4 are the corners: 0, 2, 6 and 8.
    Box(u8),
    /// A Jigsaw has these in place of boxes.
    Region,
    Row(u8),
    Column(u8),
    /// From the top left to the bottom right.
    FallingDiagonal,
    RisingDiagonal,
    /// By its sum.
    Cage(u8),
}

/// Cells of a Killer that add up to a sum, with no digit twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cage {
    pub cells: Cells,
    pub sum: u8,
}

impl Unit {
    #[inline]
    pub fn cells(self) -> Cells {
        self.cells
    }

    pub fn name(self) -> UnitName {
        self.name
    }

    /// A region counts as one.
    pub(crate) fn is_box(self) -> bool {
        matches!(self.name, UnitName::Box(_) | UnitName::Region)
    }
}

impl From<Cage> for Unit {
    fn from(Cage { cells, sum }: Cage) -> Self {
        let name = UnitName::Cage(sum);
        Self { cells, name }
    }
}

impl From<Unit> for Cells {
    #[inline]
    fn from(unit: Unit) -> Self {
        unit.cells
    }
}
