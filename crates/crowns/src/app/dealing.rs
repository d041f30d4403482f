//! The puzzles that can be ordered from the dealer.

use midend::Deal;
use play::{Day, Rng};
use serde::{Deserialize, Serialize};

use super::teaching;
use crate::{Flaw, Level, Misread, Puzzle, ReadError, Regions, Technique};

/// A puzzle's size and level. Records are kept for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kind {
    pub size: u8,
    /// `None` for an imported puzzle that the techniques do not finish.
    pub level: Option<Level>,
}

impl Kind {
    pub const fn new(size: u8, level: Level) -> Self {
        let level = Some(level);
        Self { size, level }
    }

    /// What saves and results hold: ten times the size, plus 0 for Easy to 3 for Expert, or 9.
    pub fn code(self) -> u8 {
        self.size * 10 + self.level.map_or(9, |level| level as u8)
    }

    pub fn from_code(code: u8) -> Self {
        Self {
            size: code / 10,
            level: Level::ALL.get(usize::from(code % 10)).copied(),
        }
    }

    pub fn is_offered(self) -> bool {
        self.level
            .is_some_and(|level| crate::levels(self.size).contains(&level))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    Generate(Kind),
    /// By the day's number.
    Daily(i32),
    /// The rows of a link.
    Link(String),
    /// A puzzle that ends a chapter, by the hardest technique that the chapter taught.
    Needing(Technique),
}

/// Why an order or an import cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BadPuzzle {
    Misread(Misread),
    Flaw(Flaw),
    NotOffered,
}

pub(super) fn deal(order: &Order, rng: &mut Rng) -> Result<Deal, BadPuzzle> {
    let puzzle = match *order {
        Order::Generate(Kind { size, level }) => level
            .and_then(|level| crate::generate(size, level, rng).ok())
            .ok_or(BadPuzzle::NotOffered)?,
        Order::Daily(number) => crate::daily(Day::FIRST.plus(number)),
        Order::Link(ref rows) => read(rows)?,
        Order::Needing(technique) => {
            teaching::puzzle_needing(technique, rng).ok_or(BadPuzzle::NotOffered)?
        }
    };
    Ok(deal_of(&puzzle))
}

pub(super) fn deal_of(puzzle: &Puzzle) -> Deal {
    let kind = Kind {
        size: puzzle.regions.size(),
        level: crate::grade(puzzle),
    };
    Deal::new(puzzle, kind.code())
}

pub(super) fn read(text: &str) -> Result<Puzzle, BadPuzzle> {
    let regions: Regions =
        (text.parse()).map_err(|error: ReadError| BadPuzzle::Misread(error.cause))?;
    Puzzle::new(regions).map_err(BadPuzzle::Flaw)
}
