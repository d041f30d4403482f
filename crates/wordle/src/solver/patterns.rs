//! What the words that still fit have in common, and what tells them apart.

use serde::{Deserialize, Serialize};

use super::clues::{Clues, is_vowel, places};
use crate::{Language, Letter, Mark, Row, WORD_LENGTH, Word, rules::letter::ALPHABET};

/// A word with gaps.
pub type Pattern = [Option<Letter>; WORD_LENGTH];

/// Fewer words than this have no shape worth the name.
const FEWEST_FOR_A_SHAPE: usize = 4;

/// How a word begins or ends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    Begins(Vec<Letter>),
    /// This consonant, and then another.
    BeginsWithCluster(Letter),
    Ends(Vec<Letter>),
}

/// Words that differ in one place only, and are too many to try one by one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Trap {
    pub gap: usize,
    pub words: Vec<Word>,
}

/// The words that would have given these rows, in alphabetical order, which hides the schedule.
pub fn fitting(words: &[Word], rows: &[Row]) -> Vec<Word> {
    let mut fitting = words.to_vec();
    fitting.retain(|&word| rows.iter().all(|row| row.fits(word)));
    fitting.sort_unstable_by_key(|word| word.number());
    fitting
}

/// Each set of marks that `guess` could get, with how many of `words` would give it.
pub fn outcomes(guess: Word, words: &[Word]) -> Vec<([Mark; WORD_LENGTH], usize)> {
    let mut outcomes: Vec<([Mark; WORD_LENGTH], usize)> = Vec::new();
    for &word in words {
        let marks = Row::score(guess, word).marks;
        match outcomes.iter_mut().find(|(seen, _)| *seen == marks) {
            Some((_, count)) => *count += 1,
            None => outcomes.push((marks, 1)),
        }
    }
    outcomes
}

/// The words that differ from `word` at most in one place.
pub fn look_alikes(word: Word, gap: usize, words: &[Word]) -> Vec<Word> {
    let is_alike = |other: &&Word| (0..WORD_LENGTH).all(|n| n == gap || other.0[n] == word.0[n]);
    words.iter().filter(is_alike).copied().collect()
}

pub fn alphabet() -> impl Iterator<Item = Letter> {
    (0..ALPHABET).map(Letter::nth)
}

pub fn count_with(words: &[Word], letter: Letter) -> usize {
    words.iter().filter(|word| word.0.contains(&letter)).count()
}

impl Shape {
    /// The longest beginning or ending that most of `words` have, and that the tiles do not show yet.
    pub fn likeliest(language: Language, words: &[Word], clues: &Clues) -> Option<Self> {
        let [first, last] = [0, WORD_LENGTH - 1].map(|place| letter_of_most(words, place));
        let [second, fourth] = [1, WORD_LENGTH - 2].map(|place| letter_of_most(words, place));
        let shapes = [
            first.zip(second).map(|(a, b)| Self::Begins(vec![a, b])),
            fourth.zip(last).map(|(a, b)| Self::Ends(vec![a, b])),
            (first.filter(|&letter| !is_vowel(language, letter))).map(Self::BeginsWithCluster),
            first.map(|letter| Self::Begins(vec![letter])),
            last.map(|letter| Self::Ends(vec![letter])),
        ];
        shapes.into_iter().flatten().find(|shape| {
            words.len() >= FEWEST_FOR_A_SHAPE
                && shape.count(language, words) * 2 > words.len()
                && shape.is_news(clues)
        })
    }

    fn is_news(&self, clues: &Clues) -> bool {
        let placed = clues.placed();
        let is_open = |place| placed.iter().all(|tile| tile.place != place);
        self.letters().any(|(place, _)| is_open(place))
    }

    /// Its letters, each with its place.
    pub fn letters(&self) -> impl Iterator<Item = (u8, Letter)> {
        let (start, letters) = match self {
            Self::Begins(letters) => (0, &letters[..]),
            Self::BeginsWithCluster(letter) => (0, std::slice::from_ref(letter)),
            Self::Ends(letters) => (WORD_LENGTH.saturating_sub(letters.len()), &letters[..]),
        };
        places().skip(start).zip(letters.iter().copied())
    }

    pub fn matches(&self, language: Language, word: Word) -> bool {
        let lacks_cluster =
            matches!(self, Self::BeginsWithCluster(_)) && is_vowel(language, word.0[1]);
        !lacks_cluster && (self.letters()).all(|(place, own)| word.0[usize::from(place)] == own)
    }

    pub fn count(&self, language: Language, words: &[Word]) -> usize {
        let matching = words.iter().filter(|&&word| self.matches(language, word));
        matching.count()
    }
}

/// The letter that more than half of `words` have in a place.
pub fn letter_of_most(words: &[Word], place: usize) -> Option<Letter> {
    let count = |letter| words.iter().filter(|word| word.0[place] == letter).count();
    alphabet().find(|&letter| count(letter) * 2 > words.len())
}

impl Trap {
    /// The trap that most of `words` are in, if it has more of them than there are rows left.
    pub fn among(words: &[Word], rows_left: usize) -> Option<Self> {
        let usual: Pattern = std::array::from_fn(|place| letter_of_most(words, place));
        let with_gap = |gap| {
            let is_alike = |word: &&Word| {
                (0..WORD_LENGTH).all(|place| place == gap || usual[place] == Some(word.0[place]))
            };
            let words = words.iter().filter(is_alike).copied().collect();
            Self { gap, words }
        };
        (0..WORD_LENGTH)
            .map(with_gap)
            .find(|trap| trap.words.len() > rows_left.max(2) && trap.words.len() * 2 > words.len())
    }

    pub fn pattern(&self) -> Pattern {
        let word = self.words.first();
        std::array::from_fn(|place| word.filter(|_| place != self.gap).map(|word| word.0[place]))
    }

    /// The letters that could fill the gap.
    pub fn letters(&self) -> Vec<Letter> {
        self.words.iter().map(|word| word.0[self.gap]).collect()
    }

    /// Those of them that `guess` tests: its marks would tell their word from all the others.
    pub fn tested_by(&self, guess: Word) -> Vec<Letter> {
        let marks = |word| Row::score(guess, word).marks;
        let is_singled_out = |word: &&Word| {
            let alike = self.words.iter().filter(|&&w| marks(w) == marks(**word));
            guess.0.contains(&word.0[self.gap]) && alike.count() == 1
        };
        let tested = self.words.iter().filter(is_singled_out);
        tested.map(|word| word.0[self.gap]).collect()
    }
}
