//! Chooses a word that suits a chapter.

use play::{Day, Rng};

use crate::{
    Puzzle, WORD_LENGTH, Word, WordList,
    solver::patterns::{count_with, look_alikes},
};

/// One word in twenty has enough look-alikes, which is the rarest need.
const MOST_TRIES: usize = 1_000;

/// The word that ends a chapter, which calls for what that taught.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChapterWord {
    /// Five different, common letters, and no trap.
    Easy,
    WithARepeat,
    WithLookAlikes,
}

impl ChapterWord {
    pub const ALL: [Self; 3] = [Self::Easy, Self::WithARepeat, Self::WithLookAlikes];

    /// It is a practice word, and so gives no daily away.
    pub fn deal(self, list: &WordList, today: Day, rng: &mut Rng) -> Option<Puzzle> {
        let answers = list.answers();
        let mut puzzles = (0..MOST_TRIES).map_while(|_| list.practice(today, rng));
        puzzles.find(|puzzle| self.suits(puzzle.answer(), &answers))
    }

    fn suits(self, word: Word, answers: &[Word]) -> bool {
        let repeats = word.0.iter().any(|&letter| word.count(letter) > 1);
        let mut families = (0..WORD_LENGTH).map(|gap| look_alikes(word, gap, answers).len());
        let is_common = |&letter| count_with(answers, letter) * 6 > answers.len();
        match self {
            Self::Easy => {
                !repeats && word.0.iter().all(is_common) && families.all(|size| size <= 2)
            }
            Self::WithARepeat => repeats,
            Self::WithLookAlikes => families.any(|size| size >= 5),
        }
    }
}
