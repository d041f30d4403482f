use midend::Explanation;
use serde::{Deserialize, Serialize};

use crate::{Candidate, Cell, Cells, Digit, Link, Sudoku};

/// One of the cases of an argument, from 0. Each has a colour of its own.
pub type Branch = u8;

/// Something that an explanation draws. Of two marks on one cell or candidate, the later shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    /// Every cell shows its candidates, pencilled in or not.
    AllCandidates,
    /// Only these cells show what they hold, and the rest of the board recedes.
    Spotlight(Cells),
    Cells(Cells, Ink),
    /// A digit as a candidate of each of those cells.
    Digit(Cells, Digit, Ink),
    /// The sums of the cages that have these cells stand out.
    CageSums(Cells),
    /// What those cells add up to, written on one of them.
    Total(Cells, u16),
    /// An arrow: solid if the link is strong, and dashed if it is weak.
    Link(Link, Branch),
    /// A line from a digit, along its row, column or diagonal, into a cell that it rules out.
    Ray {
        from: Cell,
        to: Cell,
    },
}

/// How a cell or a candidate is picked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ink {
    /// Where to look.
    Area,
    Evidence,
    /// A part of the evidence with a role of its own, such as a pivot or an end.
    Special,
    /// A candidate to remove, or a cell with a mistake.
    Wrong,
    Answer,
    /// A candidate that is true in this case.
    True(Branch),
    /// A candidate that is false in this case.
    False(Branch),
}

impl Ink {
    pub fn supposed(holds: bool, branch: Branch) -> Self {
        if holds {
            Self::True(branch)
        } else {
            Self::False(branch)
        }
    }
}

impl Mark {
    pub fn candidate(at: Candidate, ink: Ink) -> Self {
        Self::Digit(at.cell.into(), at.digit, ink)
    }
}

/// The candidates that an explanation ends up crossing out.
pub fn removals_drawn(explanation: &Explanation<Sudoku>) -> Vec<Candidate> {
    let mut removals = Vec::new();
    for mark in explanation
        .frames
        .last()
        .iter()
        .flat_map(|last| &last.marks)
    {
        if let Mark::Digit(cells, digit, Ink::Wrong) = *mark {
            removals.extend(cells.map(|cell| cell.with(digit)));
        }
    }
    removals
}
