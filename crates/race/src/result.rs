//! One finished game, and which of two did better.

use std::cmp::{Ordering, Reverse};

use play::Day;
use serde::{Deserialize, Serialize};
use store::Outcome;

use crate::Course;

/// A finished game, as a link carries it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Race {
    /// The `game` of its record.
    pub game: String,
    pub puzzle: Puzzle,
    /// The game's own code for its level.
    pub level: u8,
    pub finish: Finish,
    pub course: Course,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Puzzle {
    Daily(Day),
    /// The text that stands for it in the game's own links.
    Linked(String),
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    pub is_won: bool,
    pub is_retry: bool,
    pub is_assisted: bool,
    pub millis: u32,
    /// The same as [`store::End::score`].
    pub score: u32,
}

impl From<&Outcome> for Finish {
    fn from(outcome: &Outcome) -> Self {
        Self {
            is_won: outcome.is_won(),
            is_retry: outcome.is_retry(),
            is_assisted: outcome.is_assisted,
            millis: outcome.millis,
            score: outcome.score,
        }
    }
}

impl Race {
    pub fn day(&self) -> Option<Day> {
        match self.puzzle {
            Puzzle::Daily(day) => Some(day),
            Puzzle::Linked(_) => None,
        }
    }

    /// Whether another finish of the same puzzle is `Greater`, and so beats this one. A win beats a loss,
    /// a first try another try, and no help any help. Then whole seconds decide, or guesses. Two wins
    /// on another try are a draw, since the puzzle was known.
    pub fn judge(&self, other: Finish) -> Ordering {
        let merit = |finish: Finish| {
            let cost = match self.course {
                Course::Timed { .. } => finish.millis / 1000,
                Course::Guessed { .. } => finish.score,
            };
            let first_try = (!finish.is_retry).then_some((!finish.is_assisted, Reverse(cost)));
            finish.is_won.then_some(first_try)
        };
        merit(other).cmp(&merit(self.finish))
    }

    /// Whether it is something that the app could have written. The rest is taken on trust.
    pub(crate) fn is_well_formed(&self) -> bool {
        let is_plain = |byte: u8| byte.is_ascii_graphic() && !b"#%&".contains(&byte);
        let has_puzzle = match &self.puzzle {
            Puzzle::Daily(day) => *day >= Day::FIRST,
            Puzzle::Linked(text) => !text.is_empty() && text.bytes().all(is_plain),
        };
        has_puzzle && self.course.is_well_formed()
    }
}
