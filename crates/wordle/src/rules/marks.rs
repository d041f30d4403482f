use serde::{Deserialize, Serialize};

use super::letter::ALPHABET;
use crate::{Letter, Refusal, WORD_LENGTH, Word};

/// What a guess showed about one of its letters. A better mark is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    Absent,
    Present,
    Correct,
}

impl Mark {
    /// `absent`, `present` or `correct`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Absent => "absent",
            Self::Present => "present",
            Self::Correct => "correct",
        }
    }
}

/// A scored guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub guess: Word,
    pub marks: [Mark; WORD_LENGTH],
}

impl Row {
    /// Scores a guess. Each letter of the answer accounts for one mark: first for a letter in its
    /// place, and otherwise for the leftmost copy that has none.
    ///
    /// ```
    /// use wordle::{Mark::*, Row};
    /// let row = Row::score("added".parse()?, "dread".parse()?);
    /// assert_eq!(row.marks, [Present, Present, Absent, Present, Correct]);
    /// # Ok::<(), wordle::WordError>(())
    /// ```
    pub fn score(guess: Word, answer: Word) -> Self {
        let mut marks = [Mark::Correct; WORD_LENGTH];
        let mut spare = [0u8; ALPHABET];
        for (place, mark) in marks.iter_mut().enumerate() {
            if guess.0[place] != answer.0[place] {
                *mark = Mark::Absent;
                spare[answer.0[place].index()] += 1;
            }
        }
        for (mark, letter) in marks.iter_mut().zip(guess.0) {
            if *mark == Mark::Absent && spare[letter.index()] > 0 {
                spare[letter.index()] -= 1;
                *mark = Mark::Present;
            }
        }
        Self { guess, marks }
    }

    /// Each letter with its mark.
    pub fn tiles(self) -> impl Iterator<Item = (Letter, Mark)> {
        self.guess.0.into_iter().zip(self.marks)
    }

    /// Whether `word` could be the answer, given this row.
    pub(crate) fn fits(self, word: Word) -> bool {
        Self::score(self.guess, word).marks == self.marks
    }

    /// Hard mode: whether `next` uses all that this row revealed.
    pub(crate) fn check_hard(self, next: Word) -> Result<(), Refusal> {
        for (place, (letter, mark)) in (0..).zip(self.tiles()) {
            if mark == Mark::Correct && next.0[usize::from(place)] != letter {
                return Err(Refusal::MustStay { letter, place });
            }
        }
        let found = || self.tiles().filter(|&(_, mark)| mark != Mark::Absent);
        for (letter, _) in found() {
            let count = found().filter(|&(other, _)| other == letter).count() as u8;
            if next.count(letter) < count {
                return Err(Refusal::MustUse { letter, count });
            }
        }
        Ok(())
    }
}
