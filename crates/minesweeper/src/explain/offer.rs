use serde::{Deserialize, Serialize};

use crate::{Action, Cell, Minesweeper, Tile};

/// Cells to flag, and then cells to dig.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub mines: Vec<Cell>,
    pub digs: Vec<Cell>,
    /// A number that opens the cells to dig all at once.
    pub(crate) chords: Option<Cell>,
    pub(crate) waits_for_check: bool,
}

impl Offer {
    pub(crate) fn next_action(&self, game: &Minesweeper) -> Option<Action> {
        if play::Game::status(game).is_over() {
            return None;
        }
        let is_covered = |cell| matches!(game.tile(cell), Tile::Covered | Tile::Question);
        let flag = |&cell| is_covered(cell).then_some(Action::Flag(cell));
        let dig = |&cell| match game.tile(cell) {
            Tile::Flag => Some(Action::Unmark(cell)),
            _ => is_covered(cell).then_some(Action::Dig(cell)),
        };
        let chord = self.chords.map(Action::Chord);
        (self.mines.iter().find_map(flag))
            .or_else(|| chord.filter(|&chord| !game.dug_by(chord).is_empty()))
            .or_else(|| self.digs.iter().find_map(dig))
    }
}
