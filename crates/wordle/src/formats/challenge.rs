//! Challenges that keep the sender's accents, so that ANIMÓ is not told as ÁNIMO.
//!
//! Where the list spells the word otherwise, three more digits follow its code. They are the accents
//! as a number in base 3, times a prime that is too large for one wrong digit to be a multiple of.

use crate::{
    ChallengeError, Language, Letter, Puzzle, WORD_LENGTH, Word, WordError, WordList,
    rules::{
        challenge::{LENGTH, read_digits, write_digits},
        word::{Spelling, compose},
    },
};

/// A place has no accent, an acute or a diaeresis. Spanish has no grave, so it composes nothing.
const ACCENTS: [char; 3] = ['\u{300}', '\u{301}', '\u{308}'];
const ACCENT_DIGITS: u32 = 3;
const CHECK: u64 = 79;

/// The puzzle of a word as the sender wrote it. `None` if the list lacks the word.
pub fn puzzle(list: &WordList, text: &str) -> Result<Option<Puzzle>, WordError> {
    let spelling = Spelling::parse_in(list.language(), text.trim())?;
    Ok(list
        .allows(spelling.word)
        .then(|| as_written(list, spelling)))
}

/// Many leave accents out when they type, so a word without any takes the list's.
pub(super) fn as_written(list: &WordList, spelling: Spelling) -> Puzzle {
    let (language, word) = (list.language(), spelling.word);
    let accents = match language {
        Language::English => 0,
        Language::Spanish => accents_of(spelling),
    };
    let listed = list.puzzle(word).filter(|_| accents == 0);
    listed.unwrap_or(Puzzle {
        language,
        spelling: with_accents(word, accents),
    })
}

pub fn code(list: &WordList, puzzle: &Puzzle) -> String {
    let mut code = puzzle.challenge_code();
    if list.puzzle(puzzle.answer()) != Some(*puzzle) {
        code += &write_digits(accents_of(puzzle.spelling) * CHECK, ACCENT_DIGITS);
    }
    code
}

pub fn open(list: &WordList, code: &str) -> Result<Puzzle, ChallengeError> {
    let (word, digits) = (code.split_at_checked(LENGTH as usize)).ok_or(ChallengeError::BadCode)?;
    let mut puzzle = list.challenge(word)?;
    if !digits.is_empty() {
        let number = read_digits(digits, ACCENT_DIGITS).ok_or(ChallengeError::BadCode)?;
        puzzle.spelling = with_accents(puzzle.answer(), number / CHECK);
        if accents_of(puzzle.spelling) * CHECK != number {
            return Err(ChallengeError::BadCode);
        }
    }
    Ok(puzzle)
}

fn accents_of(spelling: Spelling) -> u64 {
    let accent = |(letter, written): (Letter, char)| {
        let gives = |&accent: &char| compose(letter.lower(), accent) == written;
        ACCENTS.iter().position(gives).unwrap_or(0) as u64
    };
    let places = spelling.word.0.into_iter().zip(spelling.text);
    places.map(accent).fold(0, |sum, accent| sum * 3 + accent)
}

fn with_accents(word: Word, accents: u64) -> Spelling {
    let text = std::array::from_fn(|place| {
        let accent = accents / 3_u64.pow((WORD_LENGTH - 1 - place) as u32) % 3;
        compose(word.0[place].lower(), ACCENTS[accent as usize])
    });
    Spelling { word, text }
}
