//! Questions for the tutor: the puzzles in a pasted text or a file, and the steps in a position.

use midend::Explanation;
use serde::{Deserialize, Serialize};

use super::{Available, BadPuzzle, HintRequest, dealing::playable, hints};
use crate::{Caveat, Grid, ImportError, Reader, Sudoku, import, methods::Method};

/// The skipped lines that are shown. The rest are counted.
const MOST_SHOWN: usize = 5;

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
    Import(Result<Found, Unread>),
}

/// Why a text could not be read, with the line that says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unread {
    pub error: ImportError,
    pub line: Option<String>,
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
    pub clues: Grid,
    pub caveat: Option<Caveat>,
    /// The first few lines of a list that held no puzzle, each with its number.
    pub skipped: Vec<(u32, String)>,
    pub skipped_count: usize,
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

fn find(bytes: &[u8], index: usize) -> Result<Found, Unread> {
    let (mut reader, mut skipped, mut skipped_count) = (Reader::default(), Vec::new(), 0);
    let entries = import(&mut reader, bytes, &mut |reader| {
        for line in reader.take_skipped() {
            skipped_count += 1;
            if skipped.len() < MOST_SHOWN {
                skipped.push((line, reader.quote(line).unwrap_or_default().to_owned()));
            }
        }
    });
    let entries = entries.map_err(|error| Unread {
        error,
        line: reader.quote(error.line).map(str::to_owned),
    })?;
    let index = index.min(entries.len() - 1);
    Ok(Found {
        index,
        count: entries.len(),
        puzzle: playable(&entries[index].clues).map(|puzzle| puzzle.to_string()),
        clues: entries[index].clues,
        caveat: entries[index].caveat,
        skipped,
        skipped_count,
    })
}
