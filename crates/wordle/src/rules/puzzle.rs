use std::{
    fmt::{self, Write},
    str::FromStr,
};

use super::{challenge, letter::uppercase, word::Spelling};
use crate::{Language, Word};

/// A language and the word to find, written `es:cañón`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) language: Language,
    pub(crate) spelling: Spelling,
}

/// Text that is not a [`Puzzle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a puzzle of the form en:crane")]
pub struct NotAPuzzle;

impl Puzzle {
    pub fn language(&self) -> Language {
        self.language
    }

    pub fn answer(&self) -> Word {
        self.spelling.word
    }

    /// The answer with its accent: `cañón`.
    pub fn spelling(&self) -> String {
        self.spelling.text.into_iter().collect()
    }

    /// The answer with its accent, in capitals: `CAÑÓN`.
    pub fn spelling_upper(&self) -> String {
        self.spelling.text.into_iter().map(uppercase).collect()
    }

    /// Eight digits and consonants that [`WordList::challenge`](crate::WordList::challenge) reads.
    pub fn challenge_code(&self) -> String {
        challenge::encode(self.language, self.answer())
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:", self.language)?;
        (self.spelling.text.iter()).try_for_each(|&character| f.write_char(character))
    }
}

impl FromStr for Puzzle {
    type Err = NotAPuzzle;

    fn from_str(text: &str) -> Result<Self, NotAPuzzle> {
        let (language, rest) = text.split_at_checked(2).ok_or(NotAPuzzle)?;
        let language = language.parse().map_err(|_| NotAPuzzle)?;
        let answer = rest.strip_prefix(':').ok_or(NotAPuzzle)?;
        let spelling = Spelling::parse_in(language, answer).map_err(|_| NotAPuzzle)?;
        Ok(Self { language, spelling })
    }
}
