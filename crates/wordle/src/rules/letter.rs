use std::fmt::{self, Write};

use serde::{Deserialize, Deserializer, Serialize, de::Error};

pub(crate) const ALPHABET: usize = 27;

pub(crate) const COMBINING_TILDE: char = '\u{303}';

/// Whether this is an accent that belongs to the character before it.
pub(crate) fn is_combining(character: char) -> bool {
    matches!(character, '\u{300}'..='\u{36F}')
}

/// A to Z, or Ñ. It is displayed as a capital.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Letter(u8);

impl Letter {
    pub(crate) const A: Self = Self(0);
    pub(crate) const N: Self = Self(b'n' - b'a');
    pub(crate) const ENYE: Self = Self(26);

    /// The letter of a character in either case, without its accent. Ñ is not an accented N.
    ///
    /// ```
    /// use wordle::Letter;
    /// assert_eq!(Letter::from_char('Á'), Letter::from_char('a'));
    /// assert_ne!(Letter::from_char('ñ'), Letter::from_char('n'));
    /// assert_eq!(Letter::from_char('7'), None);
    /// ```
    pub fn from_char(character: char) -> Option<Self> {
        let plain = match lowercase(character) {
            'ñ' => return Some(Self::ENYE),
            'à'..='å' => b'a',
            'ç' => b'c',
            'è'..='ë' => b'e',
            'ì'..='ï' => b'i',
            'ò'..='ö' => b'o',
            'ù'..='ü' => b'u',
            'ý' | 'ÿ' => b'y',
            plain @ 'a'..='z' => plain as u8,
            _ => return None,
        };
        Some(Self(plain - b'a'))
    }

    /// The small letter.
    pub fn lower(self) -> char {
        match self {
            Self::ENYE => 'ñ',
            Self(index) => char::from(b'a' + index),
        }
    }

    /// The capital letter.
    pub fn upper(self) -> char {
        uppercase(self.lower())
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    /// The letter at `index`, modulo the alphabet.
    pub(crate) fn nth(index: usize) -> Self {
        Self((index % ALPHABET) as u8)
    }
}

// Latin-1 keeps its cases 32 apart. The standard library's conversions would bring Unicode's tables.
pub(crate) fn lowercase(character: char) -> char {
    match character {
        'A'..='Z' | 'À'..='Ö' | 'Ù'..='Ý' => char::from(character as u8 + 32),
        _ => character,
    }
}

pub(crate) fn uppercase(character: char) -> char {
    match character {
        'a'..='z' | 'à'..='ö' | 'ù'..='ý' => char::from(character as u8 - 32),
        _ => character,
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.upper())
    }
}

impl<'de> Deserialize<'de> for Letter {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u8::deserialize(deserializer)? {
            index if usize::from(index) < ALPHABET => Ok(Self(index)),
            _ => Err(D::Error::custom("not a letter")),
        }
    }
}
