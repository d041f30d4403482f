//! Hints and the review. One search, in `search`, picks the best guess for both.

mod autoplay;
pub mod clues;
mod opening;
pub mod patterns;
mod review;
mod search;
mod table;

use serde::{Deserialize, Serialize};

use crate::{MAX_GUESSES, Row, Word, WordList, Wordle};
use search::Turn;
use table::Table;

pub use autoplay::{Autoplay, autoplay};
pub use review::GuessReview;

/// A game and its list's answers, from [`Wordle::position`](crate::Wordle::position).
///
/// Results do not depend on the order of the answers, so they say nothing of the schedule. A secret
/// word that is not among the answers is counted as one more, but is never suggested.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub(crate) answers: Vec<Word>,
    pub(crate) secret: Word,
    pub(crate) guesses: Vec<Word>,
    /// How many of the first rows are in hard mode, counting the one to come.
    pub(crate) hard_rows: u8,
}

impl Wordle {
    /// All that a hint or a review needs, to send to the worker.
    pub fn position(&self, list: &WordList) -> Position {
        self.position_among(list.answers())
    }

    pub(crate) fn position_among(&self, answers: Vec<Word>) -> Position {
        Position {
            answers,
            secret: self.puzzle().answer(),
            guesses: self.rows().iter().map(|row| row.guess).collect(),
            hard_rows: self.rows_in_hard_mode(),
        }
    }
}

impl Position {
    fn table(&self) -> Table {
        Table::new(&self.answers, Some(self.secret))
    }

    fn played(&self) -> &[Word] {
        &self.guesses[..self.guesses.len().min(MAX_GUESSES)]
    }

    /// What the player knew after `rows` guesses.
    fn turn(&self, table: &Table, rows: usize) -> Turn {
        let mut turn = Turn::first(table, rows < self.hard_rows.into());
        for &guess in &self.guesses[..rows] {
            let row = Row::score(guess, self.secret);
            turn = turn.after(table, row, turn.fitting(table, row));
        }
        turn
    }
}

/// The review's best guess after `rows`, found without the secret. `None` if no answer fits them.
pub(crate) fn best_guess(answers: &[Word], rows: &[Row], hard: bool) -> Option<Word> {
    let table = Table::new(answers, None);
    let mut turn = Turn::first(&table, hard);
    for &row in rows.iter().take(MAX_GUESSES) {
        turn = turn.after(&table, row, turn.fitting(&table, row));
    }
    (!turn.possible.is_empty()).then(|| table.word(opening::best(&table, &turn).guess))
}
