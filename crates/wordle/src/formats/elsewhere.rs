//! A game that was played in another app, as its player types it in.

use crate::{
    MAX_GUESSES, Move, Puzzle, Word, WordError, WordList, rules::word::Spelling,
    teach::transcript::Transcript,
};

/// One of the words that were typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Answer,
    /// Counted from 0.
    Guess(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadEntry {
    NotAWord(Entry, WordError),
    NoGuesses,
    TooManyGuesses,
    /// This guess comes after the one that found the word.
    AfterTheEnd(usize),
}

/// It need not be finished, and its words need not be in the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayedElsewhere {
    pub puzzle: Puzzle,
    pub guesses: Vec<Word>,
}

impl PlayedElsewhere {
    /// The guesses and the answer, as they were typed or pasted. Where lines have a shared result's
    /// coloured squares, only those hold guesses, and one that is all green gives the answer.
    pub fn words<'a>(guesses: &'a str, answer: &'a str) -> (Vec<&'a str>, &'a str) {
        let is_square = |c| matches!(c, '⬛' | '⬜' | '\u{1F7E5}'..='\u{1F7EB}' | '\u{FE0F}');
        let words = |line: &'a str| {
            let words =
                line.split(move |c: char| c.is_whitespace() || ",;".contains(c) || is_square(c));
            words.filter(|word| !word.is_empty())
        };
        let is_shared = guesses.contains(is_square);
        let rows = || (guesses.lines()).filter(move |line| !is_shared || line.contains(is_square));
        let is_won = |row: &&str| ['🟩', '🟧'].iter().any(|&it| row.matches(it).count() == 5);
        let found = rows().find(is_won).and_then(|row| words(row).next());
        let answer = found.filter(|_| answer.trim().is_empty()).unwrap_or(answer);
        (rows().flat_map(words).collect(), answer)
    }

    pub fn read(list: &WordList, answer: &str, guesses: &[&str]) -> Result<Self, BadEntry> {
        let language = list.language();
        let read = |entry, text: &str| {
            Spelling::parse_in(language, text.trim())
                .map_err(|cause| BadEntry::NotAWord(entry, cause))
        };
        let guesses = (guesses.iter().enumerate())
            .map(|(index, text)| Ok(read(Entry::Guess(index), text)?.word))
            .collect::<Result<Vec<_>, _>>()?;
        let spelling = read(Entry::Answer, answer)?;
        let after_win = (guesses.iter().position(|&guess| guess == spelling.word)).map(|n| n + 1);
        match (guesses.len(), after_win) {
            (0, _) => Err(BadEntry::NoGuesses),
            (count, Some(next)) if next < count => Err(BadEntry::AfterTheEnd(next)),
            (count, _) if count > MAX_GUESSES => Err(BadEntry::TooManyGuesses),
            _ => Ok(Self {
                puzzle: super::challenge::as_written(list, spelling),
                guesses,
            }),
        }
    }

    /// The words that the list lacks, each once. They are most likely mistyped.
    pub fn unknown_words(&self, list: &WordList) -> Vec<Word> {
        let mut unknown = Vec::new();
        for &word in self.guesses.iter().chain(&[self.puzzle.answer()]) {
            if !list.allows(word) && !unknown.contains(&word) {
                unknown.push(word);
            }
        }
        unknown
    }

    pub fn transcript(&self, list: &WordList) -> Transcript {
        let moves: Vec<_> = self.guesses.iter().map(|&w| (0, Move::Guess(w))).collect();
        Transcript::of_moves(&self.puzzle, &moves, list)
    }
}
