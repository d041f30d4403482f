//! Puzzles from links, pasted text and files, and what to tell the player about them.

use serde::{Deserialize, Serialize};
use sudoku::{Caveat, Cells, Flaw, Grid, ImportError, Problem, Puzzle};

use super::{
    Phrase,
    phrase::{in_full, say},
};

/// One of the puzzles of a text.
#[derive(Serialize, Deserialize)]
pub struct Found {
    /// Which it is, from 0, and of how many.
    pub index: usize,
    pub count: usize,
    /// The text of a [`Puzzle`], or nothing if the clues are not one.
    pub puzzle: String,
    /// Why they are not, and how they were read.
    pub remarks: Vec<Phrase>,
}

pub fn link(cells: &str) -> Result<Puzzle, Phrase> {
    let stray = cells.chars().find(|c| !matches!(c, '0'..='9' | '.'));
    match (cells.parse(), stray) {
        (Ok(clues), _) => puzzle(&clues),
        (_, Some(stray)) => Err(say!("link.character", stray)),
        (_, None) => Err(say!("link.cells", cells.len())),
    }
}

/// The puzzle at `index`, or the last if there are fewer.
pub fn text(bytes: &[u8], index: usize) -> Result<Found, Phrase> {
    let entries = sudoku::import(bytes).map_err(unreadable)?;
    let index = index.min(entries.len() - 1);
    let mut remarks = Vec::new();
    let puzzle = puzzle(&entries[index].clues).map_err(|flaw| remarks.push(flaw));
    remarks.extend(entries[index].caveat.map(|caveat| match caveat {
        Caveat::MovesLeftOut => say!("import.moves-left-out"),
        _ => say!("import.candidates-only"),
    }));
    Ok(Found {
        index,
        count: entries.len(),
        puzzle: puzzle.map(|puzzle| puzzle.to_string()).unwrap_or_default(),
        remarks,
    })
}

fn puzzle(clues: &Grid) -> Result<Puzzle, Phrase> {
    match Puzzle::new(clues) {
        Ok(_) if clues.filled() == Cells::ALL => Err(say!("flaw.full")),
        Ok(puzzle) => Ok(puzzle),
        Err(Flaw::Conflict(a, b)) => Err(say!("flaw.conflict", in_full(a), in_full(b))),
        Err(Flaw::SeveralSolutions) => Err(say!("flaw.several")),
        Err(_) => Err(say!("flaw.none")),
    }
}

fn unreadable(ImportError { line, problem, .. }: ImportError) -> Phrase {
    match problem {
        Problem::CellCount(count) => say!("import.cells", line, count),
        Problem::RowCount(count) => say!("import.rows", line, count),
        Problem::Character(stray) => say!("import.character", line, stray),
        Problem::Field(field) => say!("import.field", line, field),
        Problem::TooLarge => say!("import.too-large"),
        _ => say!("import.nothing"),
    }
}
