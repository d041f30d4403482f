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

use crate::{BadId, Geometry, Grid, Setup};
pub use notation::Notation;
pub(crate) use positions::candidate;
pub use positions::{BadPosition, PositionReader};

/// What a text says of a grid. [`Puzzle::of`](crate::Puzzle::of) says whether it is a puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub geometry: Geometry,
    pub clues: Grid,
    /// The player's own digits.
    pub entered: Grid,
    /// Whether there were only candidates, which cannot tell clues from solved cells.
    pub is_of_candidates: bool,
}

impl From<Setup> for Reading {
    fn from(Setup { geometry, clues }: Setup) -> Self {
        Self {
            geometry,
            clues,
            ..Self::default()
        }
    }
}

impl Reading {
    pub fn setup(&self) -> Setup {
        let (geometry, clues) = (self.geometry.clone(), self.clues);
        Setup { geometry, clues }
    }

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
pub enum Misread {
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
    #[error("a label here does not follow that of the row or the column before")]
    Label,
    #[error(transparent)]
    Id(#[from] BadId),
    #[error("a Sudoku with the rule '{0}', which Deduce does not play")]
    Rule(String),
    #[error("this link is cut short or damaged")]
    Link,
}
