//! Rows gathered into grids.

use super::{
    Misread, Reading,
    line::{Entry, Row, grid},
};

type Refusal = intake::Refusal<Misread>;

/// Rows held before their grids are given up, so that a file of any length streams.
const MOST_ROWS: usize = 90;

/// Rows that follow each other, with their line numbers. They are read only once they end, since a
/// row too many or too few makes them all doubtful.
#[derive(Default)]
pub struct Block {
    rows: Vec<(u32, Row)>,
    /// Whether an empty line fell inside a grid. Such a block is a single grid.
    has_gap: bool,
    /// What is wrong with the text just before these rows, if that may be their first.
    damaged_first: Option<Refusal>,
}

impl Block {
    pub fn push(&mut self, line: u32, row: Row) -> Result<Vec<Entry>, Refusal> {
        self.rows.push((line, row));
        let held = self.rows.len();
        if held > 2 * MOST_ROWS || (held >= MOST_ROWS && self.resolved().is_ok()) {
            return self.close(None);
        }
        Ok(Vec::new())
    }

    /// An empty line ends a grid, unless it only parts the grid's rows or bands.
    pub fn gap(&mut self) -> Result<Vec<Entry>, Refusal> {
        if self.resolved().is_ok() || self.rows.len() > 18 {
            return self.close(None);
        }
        self.has_gap = true;
        Ok(Vec::new())
    }

    /// Anything else ends a grid. If that is short of rows, a title may be the next of them, and
    /// `damaged_next` is then what is wrong with it.
    pub fn close(&mut self, damaged_next: Option<Refusal>) -> Result<Vec<Entry>, Refusal> {
        let block = std::mem::take(self);
        self.damaged_first = damaged_next.clone();
        let blame = |error: Refusal| match error.problem {
            Misread::RowCount(10) => error,
            Misread::RowCount(rows) if rows % 9 == 8 => {
                (damaged_next.clone().or(block.damaged_first.clone())).unwrap_or(error)
            }
            _ => damaged_next.clone().unwrap_or(error),
        };
        let rows = block.resolved().map_err(blame)?;
        // The numbers of the columns have taken the place of a damaged last row.
        if let Some(error) = damaged_next
            && rows.len() == 9
            && rows[0].1.counts_columns()
            && !entry(&rows)?.puzzle.clues.conflicts().is_empty()
        {
            return Err(error);
        }
        rows.chunks(9).map(entry).collect()
    }

    /// The rows of whole grids. The numbers of the columns could be a row too, so they are left out
    /// only where there are rows to spare.
    fn resolved(&self) -> Result<Vec<(u32, Row)>, Refusal> {
        let without = |labels: &[Option<&(u32, Row)>]| {
            let mut rows = self.rows.clone();
            for &(line, label) in labels.iter().copied().flatten() {
                label.counts_columns().then_some(())?;
                rows.retain(|row| row.0 != line);
            }
            self.grids(&rows).ok().filter(|rows| !rows.is_empty())
        };
        let is_certain = |row: &&(u32, Row)| !row.1.is_doubtful();
        let (first, last) = (
            self.rows.iter().find(is_certain),
            self.rows.iter().rfind(is_certain),
        );
        // Ten rows each, which an empty row or a ninth grid would make look like nine.
        if self.rows.len().is_multiple_of(10)
            && self.rows.last().filter(is_certain).is_some()
            && let Some(rows) = without(&self.rows.iter().step_by(10).map(Some).collect::<Vec<_>>())
        {
            return Ok(rows);
        }
        self.grids(&self.rows).or_else(|error| {
            let edges = [first, last].map(|edge| edge.filter(|row| row.1.counts_columns()));
            without(&edges).ok_or(error)
        })
    }

    /// Those rows as whole grids, without the borders and padding that look like empty rows.
    fn grids(&self, rows: &[(u32, Row)]) -> Result<Vec<(u32, Row)>, Refusal> {
        let keeping = |keep: &dyn Fn(u32, &Row) -> bool| {
            let mut rows = rows.to_vec();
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
        Err(Refusal::new(first, Misread::RowCount(rows.len() as u32)))
    }
}

fn entry(rows: &[(u32, Row)]) -> Result<Entry, Refusal> {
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
        return Err(Refusal::new(line, Misread::CellCount(cells)));
    }
    let puzzle = Reading {
        clues: grid(rows.iter().flat_map(|row| row.1.digits)),
        entered: grid(rows.iter().flat_map(|row| row.1.entered)),
        is_of_candidates: any(&|row| row.has_candidates) && !any(&|row| row.entered != [0; 9]),
        ..Reading::default()
    };
    let line = rows[0].0;
    Ok(Entry { line, puzzle })
}
