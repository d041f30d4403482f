use serde::{Deserialize, Serialize};

use crate::{Candidate, Cells, Grid, Mistake, board::Board};

/// All that a hint needs of a game, from [`Sudoku::position`](crate::Sudoku::position).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub(crate) grid: Grid,
    pub(crate) solution: Grid,
    pub(crate) struck: Vec<Candidate>,
    pub(crate) mistake: Option<Mistake>,
    /// The moves in force from that mistake on. A rewind takes back more if another stood before it.
    pub(crate) since_mistake: u32,
    /// The digits of the grid that are not clues.
    pub(crate) placed: Cells,
}

impl Position {
    /// The clues and the player's digits.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(crate) fn board(&self) -> Board {
        let mut board = Board::new(&self.grid);
        for &candidate in &self.struck {
            board.remove(candidate);
        }
        board
    }
}
