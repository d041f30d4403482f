//! Positions as other programs write them: HoDoKu's library lines, and grids of candidates.

use crate::{Candidate, Candidates, Cell, Cells, Digit, Grid, solver::Pencilmarks};

/// Why a line is no part of a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadPosition {
    #[error("a HoDoKu line is :CODE:DIGITS:GRID:STRUCK, and its grid has 81 cells")]
    Grid,
    #[error("'{0}' is not a candidate, written as digit, row and column")]
    Candidate(String),
    #[error("expected a HoDoKu line, 81 cells, or a row of 9 cells' candidates")]
    Line,
    #[error("a grid of candidates has 9 rows, and this one ends after {0}")]
    Rows(usize),
}

/// Reads positions a line at a time. Borders and `#` comments are skipped.
#[derive(Default)]
pub struct PositionReader {
    cells: Vec<Candidates>,
}

impl PositionReader {
    /// The position that this line completes, if it does.
    pub fn feed(&mut self, line: &str) -> Result<Option<Pencilmarks>, BadPosition> {
        let line = line.trim();
        if line.starts_with('#') || !line.contains(|c: char| c.is_ascii_digit()) {
            return Ok(None);
        }
        if let Some(fields) = line.strip_prefix(':').filter(|rest| rest.contains(':')) {
            return self.finish().and_then(|()| hodoku(fields).map(Some));
        }
        if let Some(clues) = line.split_whitespace().find_map(|word| word.parse().ok()) {
            return self.finish().map(|()| Some(Pencilmarks::new(&clues)));
        }
        let words = line.split(|c: char| c.is_whitespace() || "|,;│║".contains(c));
        let row: Option<Vec<_>> = words.filter(|word| !word.is_empty()).map(digits).collect();
        let fits = |row: &Vec<_>| row.len() == 9 || (row.len() == 81 && self.cells.is_empty());
        self.cells
            .extend(row.filter(fits).ok_or(BadPosition::Line)?);
        let grid = self.cells[..]
            .try_into()
            .ok()
            .map(Pencilmarks::from_candidates);
        Ok(grid.inspect(|_| self.cells.clear()))
    }

    /// Fails if a grid has been left unfinished.
    pub fn finish(&self) -> Result<(), BadPosition> {
        match self.cells.len() / 9 {
            0 => Ok(()),
            rows => Err(BadPosition::Rows(rows)),
        }
    }
}

fn digit(byte: u8) -> Option<Digit> {
    Digit::new(byte.wrapping_sub(b'0'))
}

fn digits(word: &str) -> Option<Candidates> {
    let add = |all: Candidates, byte| Some(all | digit(byte).filter(|&new| !all.contains(new))?);
    word.bytes().try_fold(Candidates::NONE, add)
}

fn hodoku(fields: &str) -> Result<Pencilmarks, BadPosition> {
    let mut fields = fields.split(':').skip(2);
    let (grid, placed) = fields
        .next()
        .and_then(played_grid)
        .ok_or(BadPosition::Grid)?;
    let struck = fields.next().unwrap_or_default().split_whitespace();
    let read = |word: &str| {
        candidate(word.as_bytes()).ok_or_else(|| BadPosition::Candidate(word.to_owned()))
    };
    let struck = struck.map(read).collect::<Result<Vec<_>, _>>()?;
    Ok(Pencilmarks::in_play(&grid, placed, &struck))
}

/// A grid, and its digits that have a plus before them.
fn played_grid(text: &str) -> Option<(Grid, Cells)> {
    let grid: Grid = text.replace('+', "").parse().ok()?;
    let places = text.match_indices('+').enumerate();
    let cells = places.filter_map(|(pluses, (at, _))| Cell::all().nth(at - pluses));
    Some((grid, cells.fold(Cells::NONE, |all, cell| all | cell)))
}

/// Digit, row and column, each from 1.
pub(crate) fn candidate(word: &[u8]) -> Option<Candidate> {
    let &[value, row, column] = word else {
        return None;
    };
    let cell = Cell::new(row.wrapping_sub(b'1'), column.wrapping_sub(b'1'))?;
    Some(cell.with(digit(value)?))
}
