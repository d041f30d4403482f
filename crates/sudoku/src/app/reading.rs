//! Questions for the tutor: the puzzles in a pasted text or a file, and the steps in a position.

use midend::Explanation;
use serde::{Deserialize, Serialize};

use super::{Available, BadPuzzle, HintRequest, dealing::playable, hints};
use crate::{Caveat, ImportError, Sudoku, methods::Method};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Query {
    /// Reads a text, and looks at its puzzle at `index`, or at the last if there are fewer.
    Import { bytes: Vec<u8>, index: usize },
    /// Every step that is available.
    Steps(HintRequest),
    /// One of those, by its technique and its place in the list.
    Explain(HintRequest, Method, usize),
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Answer {
    Steps(Vec<Available>),
    Explained(Option<Explanation<Sudoku>>),
    Import(Result<Found, ImportError>),
}

/// One of the puzzles of a text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Found {
    /// Which it is, from 0.
    pub index: usize,
    /// How many the text has.
    pub count: usize,
    /// The text of a [`crate::Puzzle`].
    pub puzzle: Result<String, BadPuzzle>,
    pub caveat: Option<Caveat>,
}

pub(super) fn answer(query: &Query) -> Answer {
    match query {
        Query::Steps(request) => Answer::Steps(hints::available(request)),
        Query::Explain(request, method, index) => {
            Answer::Explained(hints::listed(request, *method, *index))
        }
        Query::Import { bytes, index } => Answer::Import(find(bytes, *index)),
    }
}

fn find(bytes: &[u8], index: usize) -> Result<Found, ImportError> {
    let entries = crate::import(bytes)?;
    let index = index.min(entries.len() - 1);
    Ok(Found {
        index,
        count: entries.len(),
        puzzle: playable(&entries[index].clues).map(|puzzle| puzzle.to_string()),
        caveat: entries[index].caveat,
    })
}
