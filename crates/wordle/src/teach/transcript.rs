use midend::Session;
use play::Game;
use serde::{Deserialize, Serialize};

use crate::{Move, Puzzle, Word, WordList, Wordle};

/// A game to review, and its list's answers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transcript {
    pub(crate) answers: Vec<Word>,
    puzzle: String,
    /// Each with the milliseconds of play before it.
    moves: Vec<(u32, String)>,
    /// How many moves had been played at each hint.
    pub(crate) hints_at: Vec<usize>,
}

impl Transcript {
    pub fn new(session: &Session<Wordle>, list: &WordList) -> Self {
        Self {
            hints_at: session.hints_at(),
            ..Self::of_moves(session.puzzle(), session.moves(), list)
        }
    }

    pub(crate) fn of_moves(puzzle: &Puzzle, moves: &[(u32, Move)], list: &WordList) -> Self {
        let moves = moves.iter().map(|(time, m)| (*time, m.to_string()));
        Self {
            answers: list.answers(),
            puzzle: puzzle.to_string(),
            moves: moves.collect(),
            hints_at: Vec::new(),
        }
    }

    pub(crate) fn moves(&self) -> impl Iterator<Item = (u32, Move)> {
        (self.moves.iter()).filter_map(|(time, text)| Some((*time, text.parse().ok()?)))
    }

    /// The game after its first `moves` moves.
    pub(crate) fn replay(&self, moves: usize) -> Option<Wordle> {
        let mut game = Wordle::start(&self.puzzle.parse().ok()?);
        for (_, action) in self.moves().take(moves) {
            game.play(&action).ok()?;
        }
        Some(game)
    }
}
