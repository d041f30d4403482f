use play::{Day, Rng};
use serde::Deserialize;

use super::{challenge, word::Spelling};
use crate::{ChallengeError, Language, Puzzle, Word, WordError};

/// The most answers in a list. The solver needs a byte for each pair of them.
pub const MAX_ANSWERS: usize = 20_000;

const LARGEST_JSON: usize = 2 << 20;

/// Today and the next 60 days.
const RESERVED_DAYS: usize = 61;

/// One language's answers, in the order of their days, and the other words that may be guessed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordList {
    language: Language,
    /// Never empty.
    answers: Vec<Spelling>,
    guesses: Vec<Spelling>,
}

/// A list's JSON.
#[derive(Deserialize)]
struct ListFile {
    answers: Vec<String>,
    guesses: Vec<String>,
}

/// Why a list cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ListError {
    #[error("the list is over 2 MB or 20,000 answers")]
    TooLarge,
    #[error("not JSON with the lists answers and guesses")]
    NotAList,
    #[error("the list has no answers")]
    NoAnswers,
    /// `entry` counts from 1, in the list called `field`.
    #[error("entry {entry} of {field}: {cause}")]
    BadWord {
        field: &'static str,
        entry: usize,
        cause: WordError,
    },
}

impl WordList {
    /// Reads `{"answers": […], "guesses": […]}`.
    pub fn from_json(language: Language, json: &str) -> Result<Self, ListError> {
        if json.len() > LARGEST_JSON {
            return Err(ListError::TooLarge);
        }
        let json = json.strip_prefix('\u{FEFF}').unwrap_or(json);
        // Serde would also take an array of the two lists.
        if !json.trim_start().starts_with('{') {
            return Err(ListError::NotAList);
        }
        let ListFile { answers, guesses } =
            serde_json::from_str(json).map_err(|_| ListError::NotAList)?;
        match answers.len() {
            0 => Err(ListError::NoAnswers),
            1..=MAX_ANSWERS => Ok(Self {
                language,
                answers: spellings(language, "answers", &answers)?,
                guesses: spellings(language, "guesses", &guesses)?,
            }),
            _ => Err(ListError::TooLarge),
        }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// The answers, in the order of their days.
    pub fn answers(&self) -> Vec<Word> {
        self.answers.iter().map(|answer| answer.word).collect()
    }

    /// The puzzle of a word of the player's choice, if the list has it. An answer gets its accent.
    pub fn puzzle(&self, word: Word) -> Option<Puzzle> {
        let mut all = self.answers.iter().chain(&self.guesses);
        all.find(|entry| entry.word == word)
            .map(|&entry| self.set(entry))
    }

    /// Whether a word may be guessed.
    pub fn allows(&self, word: Word) -> bool {
        self.puzzle(word).is_some()
    }

    /// The puzzle of a calendar date.
    pub fn daily(&self, day: Day) -> Puzzle {
        self.set(self.answers[self.index(day)])
    }

    /// A random answer, but not that of `today` or of the next 60 days. `None` if that leaves none.
    pub fn practice(&self, today: Day, rng: &mut Rng) -> Option<Puzzle> {
        let length = self.answers.len();
        let free = length.checked_sub(RESERVED_DAYS).filter(|&free| free > 0)?;
        let index = self.index(today) + RESERVED_DAYS + rng.below(free);
        Some(self.set(self.answers[index % length]))
    }

    /// The puzzle of a [`Puzzle::challenge_code`], in either case.
    pub fn challenge(&self, code: &str) -> Result<Puzzle, ChallengeError> {
        let word = challenge::decode(self.language, code).ok_or(ChallengeError::BadCode)?;
        self.puzzle(word).ok_or(ChallengeError::NotInList)
    }

    /// A word in capitals, with its accent if it is an answer.
    pub fn spell_upper(&self, word: Word) -> String {
        let plain = self.set(Spelling::plain(word));
        self.puzzle(word).unwrap_or(plain).spelling_upper()
    }

    fn index(&self, day: Day) -> usize {
        day.number().rem_euclid(self.answers.len() as i32) as usize
    }

    fn set(&self, spelling: Spelling) -> Puzzle {
        let language = self.language;
        Puzzle { language, spelling }
    }
}

fn spellings(
    language: Language,
    field: &'static str,
    texts: &[String],
) -> Result<Vec<Spelling>, ListError> {
    let mut spellings = Vec::with_capacity(texts.len());
    for (entry, text) in (1..).zip(texts) {
        let bad = |cause| ListError::BadWord {
            field,
            entry,
            cause,
        };
        spellings.push(Spelling::parse_in(language, text).map_err(bad)?);
    }
    Ok(spellings)
}
