//! Rows gathered into grids.

use super::{Caveat, Entry, ImportError, Problem, line::Row};
use crate::{Cell, Digit, Grid};

/// Rows held before their grids are given up, so that a file of any length streams.
const MOST_ROWS: usize = 90;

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
        let held = self.rows.len();
        if held > 2 * MOST_ROWS || (held >= MOST_ROWS && self.resolved().is_ok()) {
            return self.close();
        }
        Ok(Vec::new())
    }

    /// An empty line ends a grid, unless it only parts the grid's rows or bands.
    pub fn gap(&mut self) -> Result<Vec<Entry>, ImportError> {
        if self.resolved().is_ok() || self.rows.len() > 18 {
            return self.close();
        }
        self.has_gap = true;
        Ok(Vec::new())
    }

    pub fn close(&mut self) -> Result<Vec<Entry>, ImportError> {
        let rows = self.resolved();
        *self = Self::default();
        rows?.chunks(9).map(entry).collect()
    }

    /// The rows of whole grids, without the borders and padding that look like empty rows.
    fn resolved(&self) -> Result<Vec<(u32, Row)>, ImportError> {
        let keeping = |keep: &dyn Fn(u32, &Row) -> bool| {
            let mut rows = self.rows.clone();
            rows.retain(|(line, row)| keep(*line, row));
            rows
        };
        let certain = keeping(&|_, row| !row.is_doubtful());
        let (Some(&(first, _)), Some(&(last, _))) = (certain.first(), certain.last()) else {
            return Ok(certain);
        };
        let is_row =
            |row: &Row| !row.is_doubtful() || certain.iter().any(|c| c.1.blank == row.blank);
        let all = keeping(&|_, row| is_row(row));
        let inner = keeping(&|line, row| is_row(row) && (first..=last).contains(&line));
        let inside_a_band = |&(line, row): &(u32, Row)| {
            row.is_doubtful() && !certain.partition_point(|c| c.0 < line).is_multiple_of(3)
        };
        let rows = if certain.len().is_multiple_of(9) && !all.iter().any(inside_a_band) {
            certain
        } else if inner.len() == 9 {
            inner
        } else if all.len() > 18
            && all
                .iter()
                .skip(9)
                .step_by(10)
                .all(|(_, row)| row.is_doubtful())
        {
            // Grids parted by padding, which must not add up to one more grid.
            let padding: Vec<_> = all.iter().skip(9).step_by(10).map(|row| row.0).collect();
            keeping(&|line, row| is_row(row) && !padding.contains(&line))
        } else {
            all
        };
        if rows.len().is_multiple_of(9) && (rows.len() == 9 || !self.has_gap) {
            return Ok(rows);
        }
        Err(ImportError {
            line: first,
            problem: Problem::RowCount(rows.len() as u32),
        })
    }
}

fn entry(rows: &[(u32, Row)]) -> Result<Entry, ImportError> {
    let any = |test: &dyn Fn(&Row) -> bool| rows.iter().any(|(_, row)| test(row));
    for &(line, row) in rows {
        let cells =
            if row.blank == Some(' ') && any(&|row| row.blank.is_some_and(|blank| blank != ' ')) {
                // Beside other blanks, spaces are separators and the row is short.
                row.digits.iter().filter(|&&digit| digit != 0).count() as u32
            } else if row.has_spare_field
                && (any(&|row| !row.has_spare_field) || !any(&|row| row.digits[0] != 0))
            {
                // The spare field is the last only if every row has one and the first column is in use.
                10
            } else {
                continue;
            };
        return Err(ImportError {
            line,
            problem: Problem::CellCount(cells),
        });
    }
    let mut clues = Grid::default();
    for cell in Cell::all() {
        let digits = rows[usize::from(cell.row())].1.digits;
        clues.set(cell, Digit::new(digits[usize::from(cell.column())]));
    }
    let caveat = any(&|row| row.has_candidates).then_some(Caveat::CandidatesOnly);
    Ok(Entry {
        line: rows[0].0,
        clues,
        caveat,
    })
}
