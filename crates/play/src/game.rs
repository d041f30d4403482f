use std::{fmt::Display, str::FromStr};

use serde::{Deserialize, Serialize};

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// The player has not begun.
    Ready,
    Playing,
    Won,
    Lost,
}

impl Status {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// A game is a puzzle and the moves played on it.
///
/// Records hold the `Display` text of the puzzle and of each move, and loading replays them. So that
/// text, and what a move does, must never change once released.
pub trait Game: Clone {
    /// The puzzle itself, never a seed. Its text is one line.
    type Puzzle: Clone + Display + FromStr;
    /// One action of the player's. Its text is short, has no white space and does not begin with `?`.
    type Move: Clone + Display + FromStr;
    /// Why a move is not allowed.
    type Refusal;

    fn start(puzzle: &Self::Puzzle) -> Self;

    /// Plays a move. A refused move changes nothing, and a finished game refuses every move.
    fn play(&mut self, action: &Self::Move) -> Result<(), Self::Refusal>;

    fn status(&self) -> Status;
}
