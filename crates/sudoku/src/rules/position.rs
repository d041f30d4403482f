use serde::{Deserialize, Serialize};

use crate::{Candidate, Cell, Cells, Digit, Geometry, Grid};

/// All that a hint needs of a game, from [`Sudoku::position`](crate::Sudoku::position).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub(crate) geometry: Geometry,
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
}

/// A digit that differs from the solution, or the right candidate struck out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    pub cell: Cell,
    /// The wrong digit, or `None` where the cell's answer was struck from its notes.
    pub digit: Option<Digit>,
    /// How many moves a rewind would take back. Marks are not among them.
    pub moves_back: u32,
}
