use std::fmt::{self, Write};

use super::letter::COMBINING_TILDE;
use crate::{Language, Letter, WORD_LENGTH, Word};

/// The row being typed. Its `Display` text, typed into an empty draft, restores it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    letters: Vec<Letter>,
    last: Last,
}

/// The character typed last, where it can join the next one to make Ñ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Last {
    N,
    Tilde,
    #[default]
    Other,
}

impl Draft {
    /// Adds the letters of typed or pasted text while there is room, and ignores everything else.
    /// Returns whether the letters changed.
    ///
    /// Capitals and accents are folded. In Spanish, N then a combining tilde is Ñ, and so is `~`
    /// then N, even across two calls. In English, Ñ is N.
    ///
    /// This takes text, not the name of a key: `"Enter"` is five letters.
    pub fn type_text(&mut self, language: Language, text: &str) -> bool {
        let before = self.letters.clone();
        for character in text.chars() {
            self.type_character(language, character);
        }
        self.letters != before
    }

    fn type_character(&mut self, language: Language, character: char) {
        let letter = match (std::mem::take(&mut self.last), character) {
            (Last::N, COMBINING_TILDE) => self.letters.pop().map(|_| Letter::ENYE),
            (Last::Tilde, 'n' | 'N') => Some(Letter::ENYE),
            (_, '~' | '\u{2DC}') => {
                self.last = Last::Tilde;
                None
            }
            _ => Letter::from_char(character),
        };
        if let Some(letter) = letter.filter(|_| self.letters.len() < WORD_LENGTH) {
            (self.letters).push(if language.has(letter) {
                letter
            } else {
                Letter::N
            });
            if letter == Letter::N {
                self.last = Last::N;
            }
        }
    }

    /// Removes the last letter, and returns whether there was one.
    pub fn backspace(&mut self) -> bool {
        self.last = Last::Other;
        self.letters.pop().is_some()
    }

    pub fn letters(&self) -> &[Letter] {
        &self.letters
    }

    /// The word, once it has five letters.
    pub fn word(&self) -> Option<Word> {
        self.letters().try_into().ok().map(Word)
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.letters.iter()).try_for_each(|letter| f.write_char(letter.lower()))
    }
}
