//! What an explanation is about, points at and draws. The page has the words and the colours.

use serde::{Deserialize, Serialize};

use super::Skill;
use crate::{Cell, Pattern};

/// What an explanation is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    Step {
        pattern: Pattern,
        is_reduced: bool,
        skill: Skill,
    },
    WrongFlag,
    Guess,
    FiftyFifty,
    /// The move that lost, and the skill that would have saved it.
    Loss(Fault, Option<Skill>),
    /// The budget ran out before anything was decided.
    Undecided,
    /// The rules themselves.
    Basics,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    ProvedMine,
    /// A chord trusted a flag that had no mine.
    WrongFlag,
    /// Another cell was safe.
    NeedlessGuess,
    ForcedGuess,
    /// The budget ran out.
    Undecided,
}

impl Topic {
    /// The skill whose lesson teaches it.
    pub fn skill(self) -> Option<Skill> {
        match self {
            Self::Step { skill, .. } => Some(skill),
            Self::Guess | Self::Loss(Fault::ForcedGuess, _) => Some(Skill::SafestGuess),
            Self::FiftyFifty => Some(Skill::FiftyFifty),
            Self::Loss(_, skill) => skill,
            Self::WrongFlag | Self::Undecided | Self::Basics => None,
        }
    }
}

/// How a cell is drawn in a frame, and so how a chip that points at it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ink {
    /// A number that is evidence, in one of [`Number::COLOURS`].
    Ring(u8),
    /// A covered cell that the sentence is about, in the colour of its number.
    Stripes(u8),
    Safe,
    Mine,
    /// Safe if the supposition holds.
    IfSafe,
    IfMine,
    /// A cell to dig, or to think again about.
    Target,
}

/// Of two marks on a cell, the later is drawn. The last of all matters most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub cell: Cell,
    pub ink: Ink,
}

/// A number on the board, with the colour that it has throughout an explanation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Number {
    pub cell: Cell,
    pub shown: u8,
    pub colour: u8,
}

impl Number {
    pub const COLOURS: u8 = 6;
}

/// Covered cells that are drawn alike.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cells {
    pub cells: Vec<Cell>,
    pub ink: Ink,
}

impl Cells {
    pub fn are_mines(&self) -> bool {
        matches!(self.ink, Ink::Mine | Ink::IfMine)
    }
}

/// The chance of a mine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chance {
    /// In thousandths. Only a certainty is 0 or 1,000.
    pub permille: u16,
    pub is_exact: bool,
}

impl Chance {
    pub fn new(chance: f64, is_exact: bool) -> Self {
        let permille = ((chance * 1000.0 + 0.5) as u16)
            .max(u16::from(chance > 0.0))
            .min(1000 - u16::from(chance < 1.0));
        Self { permille, is_exact }
    }

    /// Only a certainty is 0 or 100.
    pub fn percent(self) -> u8 {
        match self.permille {
            0 => 0,
            1000 => 100,
            permille => ((permille + 5) / 10).clamp(1, 99) as u8,
        }
    }
}

pub type Line = play::Line<Chip>;

/// What a line points at, or leaves to the page to name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Chip {
    Number(Number),
    /// Each with its article, or else counted.
    Numbers(Vec<Number>),
    Cells(Cells),
    Chance(Chance),
    Pattern(Pattern),
}

play::chips!(Chip: Number, Cells, Chance, Pattern);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_certainty_is_shown_as_one() {
        let chances = [0.0, 1e-300, 0.25, 0.999_99, 1.0].map(|chance| Chance::new(chance, true));
        assert_eq!(chances.map(|it| it.permille), [0, 1, 250, 999, 1000]);
        assert_eq!(chances.map(Chance::percent), [0, 1, 25, 99, 100]);
    }
}
