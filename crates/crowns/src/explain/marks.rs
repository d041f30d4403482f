//! What an explanation is about, points at and draws.

use play::Value;
use serde::{Deserialize, Serialize};

use crate::{Cell, Cells, Technique, Unit, rules::grid::Units};

/// What an explanation is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    Technique(Technique),
    Mistake,
    /// No technique applies.
    Beyond,
    /// The first lesson.
    Rules,
}

pub type Line = play::Line<Chip>;

/// What a line points at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Chip {
    Cells(Vec<Cell>, Ink),
    /// All of one kind.
    Units(Vec<Unit>),
}

play::chips!(Chip);

impl From<Unit> for Value<Chip> {
    fn from(unit: Unit) -> Self {
        Chip::Units(vec![unit]).into()
    }
}

impl From<Units> for Value<Chip> {
    fn from(units: Units) -> Self {
        Chip::Units(units.collect()).into()
    }
}

impl From<Mark> for Value<Chip> {
    fn from(mark: Mark) -> Self {
        Chip::Cells(mark.cells.iter().collect(), mark.ink).into()
    }
}

/// Something drawn on some cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub ink: Ink,
    pub cells: Cells,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ink {
    /// The rest of the board fades.
    Focus,
    /// What the reasoning rests on.
    Evidence,
    /// What it concludes.
    Crown,
    Cross,
    /// What would follow from a crown that is only tried.
    SupposedCrown,
    SupposedCross,
    Wrong,
}

impl Ink {
    pub(crate) fn on(self, cells: impl Into<Cells>) -> Mark {
        let cells = cells.into();
        Mark { ink: self, cells }
    }
}
