use midend::Deal;
use serde::{Deserialize, Serialize};

use crate::{Level, Puzzle};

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

pub fn deal_of(puzzle: &Puzzle) -> Deal {
    let kind = Kind {
        size: puzzle.regions.size(),
        level: crate::grade(puzzle),
    };
    Deal::new(puzzle, kind.code())
}
