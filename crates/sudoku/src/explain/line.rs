//! What an explanation is about, and what its lines point at.

use serde::{Deserialize, Serialize};

use super::mark::Ink;
use crate::{Candidate, Candidates, Cell, Cells, Digit, Technique, Unit};

/// What an explanation is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    Technique(Technique),
    Mistake,
    /// No technique applies.
    Beyond,
    /// The first lesson.
    Rules,
    /// A wrong move in a drill.
    WhyNot,
}

pub type Line = play::Line<Chip>;

/// What a line points at, in the ink that its frame draws it in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Chip {
    /// One cell, or a few that act as one place for a digit. It need not be shaded.
    Place(Cells, Option<Ink>),
    AllCells(Cells, Ink),
    AnyCell(Cells, Ink),
    /// Drawn as a candidate.
    Digit(Digit, Ink),
    AllDigits(Candidates, Ink),
    AnyDigit(Candidates, Ink),
    /// A digit that is written on the board, in a cell of that ink.
    Written(Digit, Ink),
    Candidates(Vec<Candidate>, Ink),
    /// A candidate that stands for all those in its ink, and is named by where it is.
    Example(Candidate, Ink),
    /// The same in a colouring, where it is named by its mark.
    Coloured(Candidate, Ink),
    Unit(Unit),
    Units(Vec<Unit>),
    Technique(Technique),
}

play::chips!(Chip: Unit, Technique);

impl Chip {
    pub(crate) fn unshaded(place: impl Into<Cells>) -> Self {
        Self::Place(place.into(), None)
    }

    pub(crate) fn units(units: &[Unit]) -> Self {
        Self::Units(units.to_vec())
    }
}

/// The chips in an ink.
impl Ink {
    pub(crate) fn cell(self, cell: Cell) -> Chip {
        self.place(cell.into())
    }

    pub(crate) fn place(self, cells: Cells) -> Chip {
        Chip::Place(cells, Some(self))
    }

    pub(crate) fn all_cells(self, cells: Cells) -> Chip {
        Chip::AllCells(cells, self)
    }

    pub(crate) fn any_cell(self, cells: Cells) -> Chip {
        Chip::AnyCell(cells, self)
    }

    pub(crate) fn digit(self, digit: Digit) -> Chip {
        Chip::Digit(digit, self)
    }

    pub(crate) fn all_digits(self, digits: Candidates) -> Chip {
        Chip::AllDigits(digits, self)
    }

    pub(crate) fn any_digit(self, digits: Candidates) -> Chip {
        Chip::AnyDigit(digits, self)
    }

    pub(crate) fn written(self, digit: Digit) -> Chip {
        Chip::Written(digit, self)
    }

    pub(crate) fn candidates(self, candidates: &[Candidate]) -> Chip {
        Chip::Candidates(candidates.to_vec(), self)
    }
}
