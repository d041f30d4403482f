//! Challenge codes hide a word from a glance. They are not encryption.
//!
//! A code is `scrambled word × CHECK + language`, as eight digits in base 27. One wrong digit, or two
//! neighbours swapped, changes that number by a product of factors below 28, which the prime
//! `CHECK` cannot divide. So the remainder changes, and the code is refused.

use crate::{Language, Word};

/// No vowels, so that a code spells nothing, and none of 0, 1 and l, which are misread.
const DIGITS: &[u8; 27] = b"23456789bcdfghjkmnpqrstvwxz";
const BASE: u64 = DIGITS.len() as u64;
pub(crate) const LENGTH: u32 = 8;
const CHECK: u64 = 19_681;

const WORDS: u64 = 27u64.pow(5);
/// The first prime above `WORDS`, modulo which `UNSCRAMBLE` undoes `SCRAMBLE`.
const MODULUS: u64 = 14_348_909;
const SCRAMBLE: u64 = 8_868_113;
const UNSCRAMBLE: u64 = 10_895_191;

/// Why a challenge cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ChallengeError {
    /// Mistyped, cut short, or made for the other language.
    #[error("not a challenge code of this language")]
    BadCode,
    /// The code is sound, but its word could never be guessed.
    #[error("the challenge's word is not in the list")]
    NotInList,
}

fn remainder(language: Language) -> u64 {
    match language {
        Language::English => 4_001,
        Language::Spanish => 15_013,
    }
}

pub(crate) fn encode(language: Language, word: Word) -> String {
    let number = word.number() as u64 * SCRAMBLE % MODULUS * CHECK + remainder(language);
    write_digits(number, LENGTH)
}

pub(crate) fn write_digits(number: u64, length: u32) -> String {
    let digit = |place| char::from(DIGITS[(number / BASE.pow(place) % BASE) as usize]);
    (0..length).rev().map(digit).collect()
}

pub(crate) fn read_digits(code: &str, length: u32) -> Option<u64> {
    if code.len() != length as usize {
        return None;
    }
    code.bytes().try_fold(0, |number, byte| {
        let digit = DIGITS.iter().position(|d| d.eq_ignore_ascii_case(&byte))?;
        Some(number * BASE + digit as u64)
    })
}

pub(crate) fn decode(language: Language, code: &str) -> Option<Word> {
    let number = read_digits(code, LENGTH)?;
    let scrambled = number / CHECK;
    let word = scrambled * UNSCRAMBLE % MODULUS;
    (number % CHECK == remainder(language) && scrambled < MODULUS && word < WORDS)
        .then(|| Word::from_number(word as usize))
}
