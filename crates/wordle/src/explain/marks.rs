//! What an explanation is about, and what it draws. Places count from 0.

use serde::{Deserialize, Serialize};

use crate::Letter;

/// What a good player thinks, in order of ease.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Skill {
    Marks,
    LastPlace,
    Repeats,
    Vowels,
    Shapes,
    Trap,
}

impl Skill {
    pub const ALL: [Self; 6] = [
        Self::Marks,
        Self::LastPlace,
        Self::Repeats,
        Self::Vowels,
        Self::Shapes,
        Self::Trap,
    ];

    /// Its name in addresses and in stored progress.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Marks => "reading-the-marks",
            Self::LastPlace => "last-place",
            Self::Repeats => "repeated-letters",
            Self::Vowels => "vowels",
            Self::Shapes => "likely-shapes",
            Self::Trap => "trap",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|skill| skill.name() == name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    Rules,
    FirstGuess,
    Skill(Skill),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Highlight {
    Tile {
        row: u8,
        place: u8,
    },
    Key(Letter),
    /// A letter pencilled into the row to come: where it must go, or where it might.
    Pencil {
        place: u8,
        letter: Letter,
        is_sure: bool,
    },
}
