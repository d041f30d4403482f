use super::board::Board;
use crate::{Cell, Cells, rules::grid::Units};

/// How hard a puzzle is: the level of the hardest technique that it needs.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Level {
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// Its name in the command.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }
}

/// A way of reasoning. A line is a row or a column, and a unit is a line or a region.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Technique {
    /// A crown rules out its row, column, region and neighbours. In [`crate::steps`] this is part
    /// of the step that places it.
    CrownReach,
    /// A unit has one cell left.
    LastCell,
    /// A region lies in one line, so the rest of the line is empty.
    RegionInLine,
    /// A line lies in one region, so the rest of the region is empty.
    LineInRegion,
    /// Every place left in a unit rules out the same cell.
    CommonReach,
    /// Two regions lie in two lines.
    TwoRegions,
    /// Two lines lie in two regions.
    TwoLines,
    /// Three or more regions lie in as many lines.
    ManyRegions,
    /// Three or more lines lie in as many regions.
    ManyLines,
    /// A crown here, and what it forces, leave some unit with no place.
    DeadEnd,
}

impl Technique {
    /// From the simplest to the hardest.
    pub const ALL: &[Self] = &[
        Self::CrownReach,
        Self::LastCell,
        Self::RegionInLine,
        Self::LineInRegion,
        Self::CommonReach,
        Self::TwoRegions,
        Self::TwoLines,
        Self::ManyRegions,
        Self::ManyLines,
        Self::DeadEnd,
    ];

    /// Its name in the command and in addresses.
    pub const fn name(self) -> &'static str {
        match self {
            Self::CrownReach => "crown-reach",
            Self::LastCell => "last-cell",
            Self::RegionInLine => "region-in-line",
            Self::LineInRegion => "line-in-region",
            Self::CommonReach => "common-reach",
            Self::TwoRegions => "two-regions",
            Self::TwoLines => "two-lines",
            Self::ManyRegions => "many-regions",
            Self::ManyLines => "many-lines",
            Self::DeadEnd => "dead-end",
        }
    }

    pub fn level(self) -> Level {
        match self {
            Self::CrownReach | Self::LastCell | Self::RegionInLine | Self::LineInRegion => {
                Level::Easy
            }
            Self::CommonReach | Self::TwoRegions | Self::TwoLines => Level::Medium,
            Self::ManyRegions | Self::ManyLines => Level::Hard,
            Self::DeadEnd => Level::Expert,
        }
    }
}

/// One deduction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub technique: Technique,
    /// The crown that it finds.
    pub place: Option<Cell>,
    /// The cells that it newly rules out.
    pub remove: Cells,
    /// The units whose crowns it is about. For a dead end, the one that is left with no place.
    pub(crate) units: Units,
    /// The places of those units. For a dead end, the cell that is tried.
    pub(crate) evidence: Cells,
    /// The lines or regions that hold all of those places.
    pub(crate) within: Units,
    /// What a dead end's crown forces, in order.
    pub(crate) chain: Vec<Step>,
}

impl Step {
    pub(crate) fn new(technique: Technique, units: Units, evidence: Cells, remove: Cells) -> Self {
        Self {
            technique,
            place: None,
            remove,
            units,
            evidence,
            within: Units::NONE,
            chain: Vec::new(),
        }
    }

    /// Whether a direct step, found on another board, has its reason on this one too.
    pub(crate) fn holds(&self, board: &Board) -> bool {
        (board.regions.cells_of(self.units) & board.open).is_within(self.evidence)
    }

    pub(crate) fn apply(&self, board: &mut Board) {
        board.open -= self.remove;
        if let Some(cell) = self.place {
            board.place(cell);
        }
    }
}
