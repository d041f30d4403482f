//! Text that may point at the board.

use std::fmt;

use play::Count;

/// Words, with any chips among them. As a string, it is what a screen reader says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentence(pub Vec<Part>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    Words(String),
    Number(i64),
    Chip(Chip),
}

/// A small likeness of something that is marked on the board, in place of its coordinates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chip {
    pub label: String,
    /// What a screen reader says, coordinates and all.
    pub spoken: String,
    /// The CSS classes that draw it like its mark.
    pub class: &'static str,
    /// The game's own number for the thing, which the board picks out while the chip is touched.
    pub target: Option<u32>,
}

macro_rules! from_integers {
    ($($integer:ty)*) => {$(
        impl From<$integer> for Sentence {
            fn from(number: $integer) -> Self {
                Count::from(number).into()
            }
        }
    )*};
}
from_integers!(u8 u16 u32 u64 usize i32);

impl From<Count> for Sentence {
    fn from(count: Count) -> Self {
        Self(vec![Part::Number(count.0)])
    }
}

impl From<String> for Sentence {
    fn from(words: String) -> Self {
        Self(vec![Part::Words(words)])
    }
}

impl From<&str> for Sentence {
    fn from(words: &str) -> Self {
        words.to_owned().into()
    }
}

impl From<char> for Sentence {
    fn from(letter: char) -> Self {
        letter.to_string().into()
    }
}

impl From<Chip> for Sentence {
    fn from(chip: Chip) -> Self {
        Self(vec![Part::Chip(chip)])
    }
}

impl Sentence {
    pub fn into_string(self) -> String {
        self.to_string()
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|part| match part {
            Part::Words(words) => f.write_str(words),
            Part::Number(number) => number.fmt(f),
            Part::Chip(chip) => f.write_str(&chip.spoken),
        })
    }
}
