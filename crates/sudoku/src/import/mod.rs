//! Reading puzzles as programs and people write them. What could be read in two ways is refused.

mod block;
mod line;
mod wrapping;

use serde::{Deserialize, Serialize};

use crate::Grid;
use block::Block;
use line::Line;

/// The most that [`import`] reads, and the longest line that a [`Reader`] does.
pub const MAX_IMPORT_BYTES: usize = 1 << 20;

/// Clues found in a text. [`Puzzle::new`](crate::Puzzle::new) says whether they are a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    /// Where they start, from 1.
    pub line: u32,
    pub clues: Grid,
    pub caveat: Option<Caveat>,
}

/// What the player should be told about how clues were read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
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
#[non_exhaustive]
pub struct ImportError {
    /// From 1.
    pub line: u32,
    pub problem: Problem,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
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
}

/// Every puzzle in a file or a pasted text, in any encoding that [`play::decode_text`] reads.
/// There is at least one, or an error.
///
/// ```
/// let text = format!("My puzzle\n{}", "1 . . | . . . | . . .\n".repeat(9));
/// assert_eq!(sudoku::import(text.as_bytes())?[0].clues.filled().len(), 9);
/// # Ok::<(), sudoku::ImportError>(())
/// ```
pub fn import(bytes: &[u8]) -> Result<Vec<Entry>, ImportError> {
    if bytes.len() > MAX_IMPORT_BYTES {
        return Err(ImportError {
            line: 1,
            problem: Problem::TooLarge,
        });
    }
    let (mut reader, mut entries) = (Reader::default(), Vec::new());
    for line in play::decode_text(bytes)
        .lines()
        .flat_map(|line| line.split('\r'))
    {
        entries.append(&mut reader.feed(line)?);
    }
    entries.append(&mut reader.finish()?);
    Ok(entries)
}

/// Reads a text of any length, a line at a time. Stop at its first error.
#[derive(Default)]
pub struct Reader {
    line: u32,
    block: Block,
    /// Simple Sudoku's clipboard form is three grids: clues, progress and candidates. A grid waits
    /// here until it is known not to be the start of one.
    waiting: Vec<Entry>,
    ready: Vec<Entry>,
    found_any: bool,
    /// After SadMan's `[Puzzle]`, whether this section is another one, such as `[State]`.
    in_other_section: Option<bool>,
}

impl Reader {
    /// Takes the next line, without its line end, and returns the puzzles that are now certain.
    pub fn feed(&mut self, text: &str) -> Result<Vec<Entry>, ImportError> {
        self.line = self.line.saturating_add(1);
        let line = self.line;
        let kind = match text.trim_ascii().as_bytes() {
            _ if text.len() > MAX_IMPORT_BYTES => Err(Problem::TooLarge),
            [b'[', name @ .., b']']
                if !name.contains(&b',')
                    && name
                        .first()
                        .is_some_and(|c| c.is_ascii_alphabetic() && !b"xX".contains(c)) =>
            {
                let is_puzzle = name
                    .get(..6)
                    .is_some_and(|name| name.eq_ignore_ascii_case(b"puzzle"));
                if is_puzzle || self.in_other_section.is_some() {
                    self.in_other_section = Some(!is_puzzle);
                }
                Ok(Line::Text)
            }
            _ if self.in_other_section == Some(true) => Ok(Line::Decoration),
            _ => line::classify(text),
        };
        let kind = kind.map_err(|problem| ImportError { line, problem })?;
        let grids = match kind {
            Line::Decoration => Vec::new(),
            Line::Empty => self.block.gap()?,
            Line::Row(row) => self.block.push(line, row)?,
            Line::Text | Line::Puzzles(_) => self.block.close()?,
        };
        grids.into_iter().for_each(|grid| self.take_grid(grid));
        if let Line::Puzzles(puzzles) = kind {
            self.ready.append(&mut self.waiting);
            for (clues, caveat) in puzzles {
                self.ready.push(Entry {
                    line,
                    clues,
                    caveat,
                });
            }
        }
        self.found_any |= !self.ready.is_empty();
        Ok(std::mem::take(&mut self.ready))
    }

    /// Returns the last puzzles. A text without any is an error.
    pub fn finish(mut self) -> Result<Vec<Entry>, ImportError> {
        self.block
            .close()?
            .into_iter()
            .for_each(|grid| self.take_grid(grid));
        self.ready.append(&mut self.waiting);
        if self.ready.is_empty() && !self.found_any {
            return Err(ImportError {
                line: 1,
                problem: Problem::NoPuzzle,
            });
        }
        Ok(self.ready)
    }

    fn take_grid(&mut self, grid: Entry) {
        let continues =
            |first: &Entry| first.caveat.is_none() && first.clues.is_part_of(&grid.clues);
        match self.waiting[..] {
            [first, ..] if continues(&first) && grid.caveat.is_some() => {
                let moved = self.waiting.iter().any(|later| later.clues != first.clues);
                self.ready.push(Entry {
                    caveat: moved.then_some(Caveat::MovesLeftOut),
                    ..first
                });
                return self.waiting.clear();
            }
            [first] if continues(&first) => {}
            _ => self.ready.append(&mut self.waiting),
        }
        self.waiting.push(grid);
    }
}
