//! Rows gathered into grids.

use super::{Caveat, Entry, ImportError, Problem, line::Row};
use crate::{Cell, Digit, Grid};

/// Rows held before their first grid is given up, so that a file of any length streams.
const MOST_ROWS: usize = 900;

/// Rows that follow each other, with their line numbers. They are read only once they end, since a
/// row too many or too few makes them all doubtful.
#[derive(Default)]
pub struct Block {
    rows: Vec<(u32, Row)>,
    /// Whether an empty line fell inside a grid. Such a block is a single grid.
    has_gap: bool,
}

impl Block {
    pub fn push(&mut self, line: u32, row: Row) -> Result<Vec<Entry>, ImportError> {
        self.rows.push((line, row));
        if self.rows.len() >= MOST_ROWS && (self.is_whole() || self.rows.len() > 2 * MOST_ROWS) {
            return self.close();
        }
        Ok(Vec::new())
    }

    /// An empty line ends a grid, unless it only parts the grid's rows or bands.
    pub fn gap(&mut self) -> Result<Vec<Entry>, ImportError> {
        if self.is_whole() || self.certain().len() > 9 {
            return self.close();
        }
        self.has_gap = true;
        Ok(Vec::new())
    }

    pub fn close(&mut self) -> Result<Vec<Entry>, ImportError> {
        let (rows, is_whole) = (self.resolved(), self.is_whole());
        *self = Self::default();
        let fail = |problem| {
            Err(ImportError {
                line: rows[0].0,
                problem,
            })
        };
        if !is_whole {
            return fail(Problem::RowCount(rows.len() as u32));
        }
        // Beside other blanks, spaces are separators and the row is short.
        let spaced = rows.iter().find(|(_, row)| row.blank == Some(' '));
        if let Some(&(line, row)) = spaced
            && rows
                .iter()
                .any(|(_, row)| row.blank.is_some_and(|blank| blank != ' '))
        {
            let found = row.digits.iter().filter(|&&digit| digit != 0).count() as u32;
            return Err(ImportError {
                line,
                problem: Problem::CellCount(found),
            });
        }
        Ok(rows.chunks(9).map(entry).collect())
    }

    fn is_whole(&self) -> bool {
        let rows = self.resolved().len();
        rows.is_multiple_of(9) && (rows <= 9 || !self.has_gap)
    }

    fn certain(&self) -> Vec<(u32, Row)> {
        self.keeping(&|_, row| !row.is_doubtful())
    }

    fn keeping(&self, keep: &dyn Fn(u32, &Row) -> bool) -> Vec<(u32, Row)> {
        let mut rows = self.rows.clone();
        rows.retain(|(line, row)| keep(*line, row));
        rows
    }

    /// The rows without the borders and padding that look like empty rows.
    fn resolved(&self) -> Vec<(u32, Row)> {
        let certain = self.certain();
        let (Some(&(first, _)), Some(&(last, _))) = (certain.first(), certain.last()) else {
            return certain;
        };
        let is_row =
            |row: &Row| !row.is_doubtful() || certain.iter().any(|c| c.1.blank == row.blank);
        let all = self.keeping(&|_, row| is_row(row));
        let inner = self.keeping(&|line, row| is_row(row) && (first..=last).contains(&line));
        if certain.len().is_multiple_of(9) && !all.len().is_multiple_of(9) {
            certain
        } else if inner.len() == 9 {
            inner
        } else {
            all
        }
    }
}

fn entry(rows: &[(u32, Row)]) -> Entry {
    let mut clues = Grid::default();
    for cell in Cell::all() {
        let digits = rows[usize::from(cell.row())].1.digits;
        clues.set(cell, Digit::new(digits[usize::from(cell.column())]));
    }
    let has_candidates = rows.iter().any(|(_, row)| row.has_candidates);
    Entry {
        line: rows[0].0,
        clues,
        caveat: has_candidates.then_some(Caveat::CandidatesOnly),
    }
}
