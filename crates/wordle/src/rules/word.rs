use std::{
    fmt::{self, Write},
    str::FromStr,
};

use serde::{Deserialize, Serialize};

use super::letter::{ALPHABET, COMBINING_TILDE, is_combining, lowercase};
use crate::{Language, Letter};

/// The letters in a word.
pub const WORD_LENGTH: usize = 5;

/// Room for five letters with several combining accents each.
const LONGEST_TEXT: usize = 64;

/// Five letters, without accents. It is written in small letters.
///
/// ```
/// let word: wordle::Word = "CAN\u{303}ÓN".parse()?;
/// assert_eq!(word.to_string(), "cañon");
/// # Ok::<(), wordle::WordError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Word(pub(crate) [Letter; WORD_LENGTH]);

/// Why text is not a [`Word`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WordError {
    #[error("fewer than five letters")]
    TooShort,
    #[error("more than five letters")]
    TooLong,
    #[error("U+{:04X} is not a letter of the alphabet", u32::from(*.0))]
    NotALetter(char),
}

impl Word {
    /// Reads a word as [`FromStr`] does, but refuses a letter that the language lacks.
    pub fn parse_in(language: Language, text: &str) -> Result<Self, WordError> {
        Ok(Spelling::parse_in(language, text)?.word)
    }

    pub fn letters(self) -> [Letter; WORD_LENGTH] {
        self.0
    }

    /// The word in capitals.
    pub fn upper(self) -> String {
        self.0.into_iter().map(Letter::upper).collect()
    }

    pub(crate) fn count(self, letter: Letter) -> u8 {
        self.0.iter().map(|&own| u8::from(own == letter)).sum()
    }

    /// The word as a number in base 27, which sorts alphabetically with Ñ last.
    pub(crate) fn number(self) -> usize {
        (self.0.iter()).fold(0, |number, letter| number * ALPHABET + letter.index())
    }

    pub(crate) fn from_number(mut number: usize) -> Self {
        let mut letters = [Letter::A; WORD_LENGTH];
        for letter in letters.iter_mut().rev() {
            *letter = Letter::nth(number);
            number /= ALPHABET;
        }
        Self(letters)
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0.iter()).try_for_each(|letter| f.write_char(letter.lower()))
    }
}

impl FromStr for Word {
    type Err = WordError;

    fn from_str(text: &str) -> Result<Self, WordError> {
        // Spanish has every letter.
        Self::parse_in(Language::Spanish, text)
    }
}

/// A word and how it is written: in small letters, with its accents composed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spelling {
    pub word: Word,
    pub text: [char; WORD_LENGTH],
}

impl Spelling {
    pub fn plain(word: Word) -> Self {
        let text = word.0.map(Letter::lower);
        Self { word, text }
    }

    pub fn parse_in(language: Language, source: &str) -> Result<Self, WordError> {
        let mut text = ['a'; WORD_LENGTH];
        let mut length = 0;
        for (offset, character) in source.char_indices() {
            if offset > LONGEST_TEXT {
                return Err(WordError::TooLong);
            } else if length > 0 && is_combining(character) {
                text[length - 1] = compose(text[length - 1], character);
            } else {
                Letter::from_char(character).ok_or(WordError::NotALetter(character))?;
                *text.get_mut(length).ok_or(WordError::TooLong)? = lowercase(character);
                length += 1;
            }
        }
        if length < WORD_LENGTH {
            return Err(WordError::TooShort);
        }
        let mut word = Word([Letter::A; WORD_LENGTH]);
        for (letter, character) in word.0.iter_mut().zip(text) {
            *letter = Letter::from_char(character)
                .filter(|&letter| language.has(letter))
                .ok_or(WordError::NotALetter(character))?;
        }
        Ok(Self { word, text })
    }
}

/// Joins the accents that Spanish uses to their letter, and drops any other.
pub(crate) fn compose(base: char, accent: char) -> char {
    match (base, accent) {
        ('a', '\u{301}') => 'á',
        ('e', '\u{301}') => 'é',
        ('i', '\u{301}') => 'í',
        ('o', '\u{301}') => 'ó',
        ('u', '\u{301}') => 'ú',
        ('u', '\u{308}') => 'ü',
        ('n', COMBINING_TILDE) => 'ñ',
        _ => base,
    }
}
