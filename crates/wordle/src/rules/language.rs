use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::Letter;

/// The language of a game, written `en` or `es`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "es")]
    Spanish,
}

/// Text that is not a [`Language`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the language must be en or es")]
pub struct UnknownLanguage;

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Spanish];

    /// `en` or `es`.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Spanish => "es",
        }
    }

    /// The letter keys, a row at a time from the top.
    pub fn keyboard(self) -> [Vec<Letter>; 3] {
        let home = match self {
            Self::English => "asdfghjkl",
            Self::Spanish => "asdfghjklñ",
        };
        ["qwertyuiop", home, "zxcvbnm"]
            .map(|row| row.chars().filter_map(Letter::from_char).collect())
    }

    /// Whether the letter is in this language's alphabet.
    pub(crate) fn has(self, letter: Letter) -> bool {
        self == Self::Spanish || letter != Letter::ENYE
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(text: &str) -> Result<Self, UnknownLanguage> {
        (Self::ALL.into_iter())
            .find(|language| language.code().eq_ignore_ascii_case(text))
            .ok_or(UnknownLanguage)
    }
}
