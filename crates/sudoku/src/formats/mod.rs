//! Reading puzzles as programs and people write them. What could be read in two ways is refused.

mod arrays;
mod block;
mod classify;
mod codes;
mod entries;
mod layouts;
mod line;
mod positions;
mod reader;
mod skipped;
mod wrapping;

use serde::{Deserialize, Serialize};

use crate::Grid;
pub(crate) use positions::candidate;
pub use positions::{BadPosition, PositionReader};
pub use reader::{Reader, excerpt, read};

/// The most that [`read`] reads, and the longest line that a [`Reader`] does.
pub const MAX_BYTES: usize = 1 << 20;

/// Clues found in a text. [`Puzzle::new`](crate::Puzzle::new) says whether they are a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// Where they start, from 1.
    pub line: u32,
    pub clues: Grid,
    pub caveat: Option<Caveat>,
}

/// What the player should be told about how clues were read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Caveat {
    #[error(
        "a grid of candidates cannot tell clues from solved cells, so every single digit was taken as a clue"
    )]
    CandidatesOnly,
    #[error("a player's moves were left out, and only the clues read")]
    MovesLeftOut,
}

/// Why a text could not be read, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct ReadError {
    /// From 1.
    pub line: u32,
    pub problem: Problem,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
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
    #[error("larger than 1 MB")]
    TooLarge,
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
    #[error("a random seed of Solo's, which holds no clues: copy the game ID instead")]
    Seed,
}
