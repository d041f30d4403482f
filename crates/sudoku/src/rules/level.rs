use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Kind, Malformed};

/// How hard a step is on Sukaku Explainer's scale, written `4.2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Rating(pub(crate) u8);

impl Rating {
    /// 42 for 4.2.
    pub fn tenths(self) -> u8 {
        self.0
    }

    pub fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    pub fn level(self) -> Level {
        let fitting = Level::ALL.into_iter().find(|level| self <= level.ceiling());
        fitting.unwrap_or(Level::Master)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// A band of ratings, written in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
    Master,
}

impl Level {
    pub const ALL: [Self; 5] = [
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Expert,
        Self::Master,
    ];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "master"][self as usize]
    }

    /// The highest rating of a generated puzzle.
    pub(crate) fn ceiling(self) -> Rating {
        Rating([15, 25, 38, 44, 75][self as usize])
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Level {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let named = |level: &Self| level.name().eq_ignore_ascii_case(text);
        Self::ALL.into_iter().find(named).ok_or(Malformed)
    }
}

impl Kind {
    /// The levels at which its puzzles are made. One from elsewhere can be of any level.
    pub fn levels(self) -> &'static [Level] {
        match self {
            Self::Classic => &Level::ALL,
            Self::Four => &Level::ALL[..1],
            Self::Six => &Level::ALL[..2],
            Self::X | Self::Jigsaw | Self::Killer => &Level::ALL[..4],
        }
    }

    /// The hardest of those that is no harder than `level`.
    pub fn nearest_level(self, level: Level) -> Level {
        Level::ALL[(level as usize).min(self.levels().len() - 1)]
    }

    /// What a record holds as its `level`.
    pub fn code(self, level: Level) -> u8 {
        self as u8 * LEVELS + level as u8
    }

    pub fn of_code(code: u8) -> Option<(Self, Level)> {
        let kind = *Self::ALL.get(usize::from(code / LEVELS))?;
        Some((kind, Level::ALL[usize::from(code % LEVELS)]))
    }
}

const LEVELS: u8 = Level::ALL.len() as u8;
