use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Malformed;

/// A kind of Sudoku. Records hold these numbers, so they never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Kind {
    Classic = 0,
    Four = 1,
    Six = 2,
    /// The two diagonals are units too.
    X = 3,
    /// Irregular regions take the place of the boxes.
    Jigsaw = 4,
    /// Every cell is in a cage.
    Killer = 5,
}

impl Kind {
    pub const ALL: [Self; 6] = [
        Self::Classic,
        Self::Four,
        Self::Six,
        Self::X,
        Self::Jigsaw,
        Self::Killer,
    ];

    /// Its name in addresses and in the command.
    pub fn name(self) -> &'static str {
        ["classic", "4x4", "6x6", "x", "jigsaw", "killer"][self as usize]
    }

    /// The cells in a row, which is also the highest digit.
    pub fn side(self) -> u8 {
        match self {
            Self::Four => 4,
            Self::Six => 6,
            Self::Classic | Self::X | Self::Jigsaw | Self::Killer => 9,
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Kind {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let named = |kind: &Self| kind.name().eq_ignore_ascii_case(text);
        Self::ALL.into_iter().find(named).ok_or(Malformed)
    }
}
