//! What an explanation says and draws. The page makes a chip of each cell and unit.

use serde::{Deserialize, Serialize};

use crate::{Cell, Cells, Technique, Unit};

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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sentence {
    LookAt(Vec<Unit>),
    LookAtCell(Cell),
    /// The crown here rules out its row, column, region and neighbours.
    CrownRulesOut(Cell),
    OneCellLeft {
        unit: Unit,
        cell: Cell,
    },

    /// These regions lie in as many lines, and so use up their crowns.
    RegionsInLines {
        regions: Vec<Unit>,
        lines: Vec<Unit>,
    },
    /// These lines lie in as many regions, and so use up their crowns.
    LinesInRegions {
        lines: Vec<Unit>,
        regions: Vec<Unit>,
    },
    /// So the rest of these units is empty.
    RestIsEmpty(Vec<Unit>),

    /// The unit's crown is in one of these cells.
    OneOf {
        unit: Unit,
        cells: Vec<Cell>,
    },
    /// Wherever it goes, it rules out these cells.
    AllRuleOut(Vec<Cell>),

    Suppose(Cell),
    /// The unit would have one cell left.
    ThenCrown {
        unit: Unit,
        cell: Cell,
    },
    /// The places left to these units would rule out more cells.
    ThenCrosses(Vec<Unit>),
    /// The unit would have no place for its crown.
    ThenNoPlace(Unit),
    SoNoCrown(Cell),

    /// Some mark on the board is wrong.
    SomethingIsWrong,
    /// Two crowns share a unit, or else touch.
    Clash {
        cells: [Cell; 2],
        unit: Option<Unit>,
    },
    WrongCrown(Cell),
    /// The solution has a crown here.
    WrongCross(Cell),
    /// No technique applies, and the solution has a crown here.
    Reveal(Cell),

    /// What a drill asks for.
    Task(Technique),
    /// What a step of the first lesson asks for, and the unit that it is about.
    Basic(super::teaching::Basic, Unit),
    /// What that step has shown.
    BasicDone(super::teaching::Basic),
    /// Words that the page brings, for a lesson.
    Prose(String),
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
    pub(super) fn on(self, cells: impl Into<Cells>) -> Mark {
        let cells = cells.into();
        Mark { ink: self, cells }
    }
}
