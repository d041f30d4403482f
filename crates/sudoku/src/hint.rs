use serde::{Deserialize, Serialize};

use crate::{Candidate, Cells, Grid, Mistake, Step, board::Board, logic};

/// All that a hint needs of a game, from [`Sudoku::position`](crate::Sudoku::position).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub(crate) grid: Grid,
    pub(crate) solution: Grid,
    pub(crate) struck: Vec<Candidate>,
    pub(crate) mistake: Option<Mistake>,
    /// The moves in force from that mistake on. A rewind takes back more if another stood before it.
    #[serde(default)]
    pub(crate) since_mistake: u32,
    /// The digits of the grid that are not clues.
    #[serde(default)]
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

/// What to tell a player who asks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hint {
    /// Nothing can be deduced until this is put right.
    Mistake(Mistake),
    /// The easiest step.
    Step(Step),
    /// No technique applies. This is the answer for a cell with the fewest candidates.
    Reveal(Candidate),
}

/// The hint for a position, or `None` once it is solved. This is work for the worker.
pub fn hint(position: &Position) -> Option<Hint> {
    if let Some(mistake) = position.mistake {
        return Some(Hint::Mistake(mistake));
    }
    let board = position.board();
    let cell = board
        .open()
        .min_by_key(|&cell| board.candidates(cell).len())?;
    // An edited save can hold clues with several solutions, where uniqueness arguments mislead.
    let is_right = |at: &Candidate| position.solution.get(at.cell) == Some(at.digit);
    let agrees = |step: &Step| step.place.iter().all(is_right) && !step.remove.iter().any(is_right);
    Some(
        match logic::easiest_step(&board, logic::NO_CEILING).filter(agrees) {
            Some(step) => Hint::Step(step),
            None => Hint::Reveal(cell.with(position.solution.get(cell)?)),
        },
    )
}
