//! Sudoku's notations, for [`intake`]. What could be read in two ways is refused.

mod block;
mod boxed;
mod classify;
mod codes;
mod entries;
mod f_puzzles;
mod labelled;
mod line;
mod notation;
mod positions;

use serde::{Deserialize, Serialize};

use crate::Grid;
pub use notation::Notation;
pub(crate) use positions::candidate;
pub use positions::{BadPosition, PositionReader};

/// What a text says of a grid. [`Puzzle::new`](crate::Puzzle::new) says whether it is a puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub clues: Grid,
    /// The player's own digits.
    pub entered: Grid,
    /// Whether there were only candidates, which cannot tell clues from solved cells.
    pub is_of_candidates: bool,
}

impl Reading {
    /// What someone who takes only the clues should be told.
    pub fn caveat(&self) -> Option<Caveat> {
        match self.entered == Grid::default() {
            true => self.is_of_candidates.then_some(Caveat::CandidatesOnly),
            false => Some(Caveat::MovesLeftOut),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Caveat {
    #[error(
        "a grid of candidates cannot tell clues from solved cells, so every single digit was taken as a clue"
    )]
    CandidatesOnly,
    #[error("a player's moves were left out, and only the clues read")]
    MovesLeftOut,
}

/// Why a text is no Sudoku.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Problem {
    #[error("wrong number of cells: {0}, where a puzzle has 81 and a row has 9")]
    CellCount(u32),
    #[error("wrong number of cells: the grid that starts here should have 9 rows, and has {0}")]
    RowCount(u32),
    #[error("'{0}' is neither a digit nor an empty cell")]
    Character(char),
    /// The field of a spreadsheet's row, from 1.
    #[error("field {0} is neither a digit nor empty")]
    Field(u32),
    #[error("no puzzle found: expected 81 cells, on one line or in 9 rows")]
    NoPuzzle,
    #[error(transparent)]
    Unreadable(#[from] intake::Unreadable),
    /// In a grid with spaces for its empty cells.
    #[error("the digits and bars do not line up with those of the other rows")]
    Misaligned,
    #[error("this row's label does not follow that of the row before")]
    Label,
    /// The cells along a side.
    #[error("a Sudoku of {0} by {0} cells, and only 9 by 9 is read")]
    Size(u32),
    #[error("a Killer Sudoku, and only classic Sudoku is read")]
    Killer,
    #[error("a Jigsaw Sudoku, and only classic Sudoku is read")]
    Jigsaw,
    #[error("a Sudoku X, with diagonals, and only classic Sudoku is read")]
    Diagonal,
    #[error("a Sudoku with the rule '{0}', which Deduce does not play")]
    Rule(String),
    #[error("this link is cut short or damaged")]
    Link,
    #[error("a random seed of Solo's, which holds no clues: copy the game ID instead")]
    Seed,
}
