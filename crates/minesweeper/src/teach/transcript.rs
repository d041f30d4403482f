use midend::Session;
use serde::{Deserialize, Serialize};

use crate::{Minesweeper, Move, Puzzle};

/// A puzzle and its moves, as the text that the page has already.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Transcript {
    puzzle: String,
    moves: Vec<String>,
    /// The time of play at each move.
    pub(crate) millis: Vec<u32>,
    /// How many moves had been played at each hint.
    pub(crate) hints_at: Vec<usize>,
}

impl Transcript {
    pub fn of(session: &Session<Minesweeper>) -> Self {
        Self {
            puzzle: session.puzzle().to_string(),
            moves: session
                .moves()
                .iter()
                .map(|(_, it)| it.to_string())
                .collect(),
            millis: session.moves().iter().map(|timed| timed.0).collect(),
            hints_at: session.hints_at(),
        }
    }

    pub(crate) fn read(&self) -> Option<(Puzzle, Vec<Move>)> {
        read(&self.puzzle, &self.moves)
    }
}

pub(crate) fn read(puzzle: &str, moves: &[String]) -> Option<(Puzzle, Vec<Move>)> {
    let moves = moves.iter().map(|text| text.parse().ok());
    Some((puzzle.parse().ok()?, moves.collect::<Option<_>>()?))
}
