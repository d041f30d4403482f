use serde::{Deserialize, Serialize};

use super::{Position, opening};
use crate::{Letter, WORD_LENGTH, Word, letter::ALPHABET};

/// The three steps of a hint, to be shown one at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// How many answers fit every row so far. At least 1.
    pub remaining: u32,
    /// `None` once every place has had its correct letter.
    pub letter: Option<LetterHint>,
    /// The review's best guess. `None` if the only word left is not among the answers.
    pub guess: Option<Word>,
    /// Whether that guess is one of the remaining answers.
    pub could_win: bool,
    /// How many different sets of marks that guess could get.
    pub groups: u32,
    /// The most answers that could remain after it.
    pub most_left: u32,
}

/// The untried letter that most of the remaining answers have. Where they have none, it is the
/// letter that most of them have in a place that is still open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LetterHint {
    pub letter: Letter,
    /// The open place, from 0, for a letter that has been tried.
    pub place: Option<u8>,
    /// How many of the remaining answers have the letter (in that place, if there is one).
    pub count: u32,
}

impl Position {
    /// A hint for the next guess.
    pub fn hint(&self) -> Hint {
        let table = self.table();
        let turn = self.turn(&table, self.played().len());
        let possible: Vec<_> = turn.possible.iter().map(|&id| table.word(id)).collect();
        let best = table.word(opening::best(&table, &turn).guess);
        let groups = turn.split(&table, best);
        let misses = groups
            .iter()
            .filter(|(_, group)| table.word(group[0]) != best);
        let guess = Some(best).filter(|best| table.listed().contains(best));
        Hint {
            remaining: possible.len() as u32,
            letter: self.letter_hint(&possible),
            guess,
            could_win: guess.is_some() && possible.contains(&best),
            groups: groups.len() as u32,
            most_left: misses
                .map(|(_, group)| group.len() as u32)
                .max()
                .unwrap_or(0),
        }
    }

    fn letter_hint(&self, possible: &[Word]) -> Option<LetterHint> {
        let mut best: Option<LetterHint> = None;
        // The whole word first, and then each place.
        for step in 0..=WORD_LENGTH as u8 {
            let place = step.checked_sub(1);
            let has = |word: &Word, letter| match place {
                None => word.0.contains(&letter),
                Some(place) => word.0[usize::from(place)] == letter,
            };
            for letter in (0..ALPHABET).map(Letter::nth) {
                let tried = self.played().iter().any(|guess| has(guess, letter));
                let count = possible.iter().filter(|word| has(word, letter)).count() as u32;
                if !tried && count > best.map_or(0, |best| best.count) {
                    best = Some(LetterHint {
                        letter,
                        place,
                        count,
                    });
                }
            }
            if place.is_none() && best.is_some() {
                break;
            }
        }
        best
    }
}
