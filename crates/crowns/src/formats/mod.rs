//! Reading boards as people and other programs write them.

mod line;

use std::str::FromStr;

use crate::{Regions, rules::grid::LARGEST};
use line::{Line, Row};

/// The largest board, with a number and a wide separator for each cell, is far shorter.
const LONGEST_LINE: usize = 10_000;

/// Why some text is not a board.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize,
)]
pub enum Misread {
    #[error("there is no puzzle")]
    Empty,
    #[error("there is more than one puzzle")]
    SeveralPuzzles,
    #[error("the grid is not square: it is {columns} wide and {rows} high")]
    NotSquare { rows: usize, columns: usize },
    #[error("the grid is not square: row {row} is {cells} wide, and row 1 is {expected}")]
    Ragged {
        row: usize,
        cells: usize,
        expected: usize,
    },
    #[error("the grid is not square: it has {cells} cells")]
    CellCount { cells: usize },
    #[error("the grid is larger than 18×18")]
    TooLarge,
    #[error(
        "the grid has the wrong number of regions: {regions}, where {size}×{size} needs {size}"
    )]
    RegionCount { size: usize, regions: usize },
}

/// A [`Misread`], and the line from 1 on which its board begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ReadError {
    pub line: usize,
    pub cause: Misread,
}

/// A board, and the line from 1 on which it begins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub line: usize,
    pub regions: Regions,
}

/// Reads boards from lines of text: rows with any separator between them, a row a line, all the
/// cells in one run, or a link. Letters of either case, digits and numbers name the regions.
///
/// ```
/// let mut reader = crowns::Reader::default();
/// assert_eq!(reader.feed("aabb aabb ccdd ccdd")?.len(), 1);
/// for row in ["1,2,2,2", "1,1,3,3", "1,1,3,3", "4,4,4,3"] {
///     assert!(reader.feed(row)?.is_empty());
/// }
/// assert_eq!(reader.finish()?[0].regions.to_string(), "ABBB/AACC/AACC/DDDC");
/// # Ok::<(), crowns::ReadError>(())
/// ```
#[derive(Debug, Default)]
pub struct Reader {
    line: usize,
    /// Rows of one width, with their lines. A board is given out only once it is seen to end.
    pending: Vec<(usize, Row)>,
}

impl Reader {
    /// Takes the next line, and gives the boards that it completes.
    pub fn feed(&mut self, text: &str) -> Result<Vec<Entry>, ReadError> {
        self.line += 1;
        let line = self.line;
        let content = match text.len() {
            ..=LONGEST_LINE => line::read(text),
            _ => Line::Grid(Err(Misread::TooLarge)),
        };
        match content {
            Line::Nothing if self.pending.len() >= self.width() => self.take(self.pending.len()),
            Line::Nothing => Ok(Vec::new()),
            Line::Row(row) => self.push(row),
            Line::Grid(grid) => {
                let mut entries = self.take(self.pending.len())?;
                let regions = *grid.map_err(|cause| ReadError { line, cause })?;
                entries.push(Entry { line, regions });
                Ok(entries)
            }
        }
    }

    /// Gives the board that the text ends with, if it has not been given.
    pub fn finish(mut self) -> Result<Vec<Entry>, ReadError> {
        self.take(self.pending.len())
    }

    fn width(&self) -> usize {
        self.pending.first().map_or(0, |(_, row)| row.len())
    }

    /// How many rows come before the first gap between them.
    fn rows_before_a_gap(&self) -> Option<usize> {
        let gap = self
            .pending
            .windows(2)
            .position(|two| two[0].0 + 1 != two[1].0);
        gap.map(|before| before + 1)
    }

    fn push(&mut self, row: Row) -> Result<Vec<Entry>, ReadError> {
        let (height, cells) = (self.pending.len(), row.len());
        let (line, width) = self
            .pending
            .first()
            .map_or((0, cells), |(line, first)| (*line, first.len()));
        // A gap inside a board is let pass, unless it turns out to have ended a short one.
        let gap = self
            .rows_before_a_gap()
            .filter(|_| height == width && cells == width);
        let entries = match height {
            _ if let Some(rows) = gap => self.take(rows)?,
            _ if cells == width && height + 1 == 2 * width && height > 0 => self.take(width)?,
            _ if cells == width => Vec::new(),
            _ if height >= width => self.take(height)?,
            _ => {
                let cause = Misread::Ragged {
                    row: height + 1,
                    cells,
                    expected: width,
                };
                self.take(height).map_err(|_| ReadError { line, cause })?
            }
        };
        self.pending.push((self.line, row));
        Ok(entries)
    }

    /// Makes a board of the first pending rows.
    fn take(&mut self, count: usize) -> Result<Vec<Entry>, ReadError> {
        let (lines, rows): (Vec<usize>, Vec<Row>) = self.pending.drain(..count).unzip();
        let Some(&line) = lines.first() else {
            return Ok(Vec::new());
        };
        let cause = match (grid(&rows), &rows[..]) {
            (Ok(regions), _) => return Ok(vec![Entry { line, regions }]),
            (Err(cause), [run]) if run.len() >= 16 => line::folded(run).err().unwrap_or(cause),
            (Err(cause), _) => cause,
        };
        // Sixteen letters may be a whole small board rather than a row of a large one.
        let small = |(&line, row): (&usize, &Row)| {
            let regions = line::folded(row).ok().filter(|small| small.size() == 4)?;
            Some(Entry { line, regions })
        };
        let boards: Option<_> = lines.iter().zip(&rows).map(small).collect();
        boards.ok_or(ReadError { line, cause })
    }
}

fn grid(rows: &[Row]) -> Result<Regions, Misread> {
    let (size, columns) = (rows.len(), rows.first().map_or(0, Vec::len));
    if let Some(odd) = rows.iter().position(|row| row.len() != columns) {
        return Err(Misread::Ragged {
            row: odd + 1,
            cells: rows[odd].len(),
            expected: columns,
        });
    }
    if size != columns {
        return Err(Misread::NotSquare {
            rows: size,
            columns,
        });
    }
    if size > LARGEST {
        return Err(Misread::TooLarge);
    }
    // Shorter first, so that 10 comes after 9.
    let mut names: Vec<(usize, &str)> = Vec::new();
    for name in rows.iter().flatten() {
        if let Err(place) = names.binary_search(&(name.len(), name)) {
            names.insert(place, (name.len(), name));
        }
    }
    let are_letters = names
        .iter()
        .all(|(_, name)| matches!(name.as_bytes(), [b'A'..=b'Z']));
    let letter = |name: &String| match are_letters {
        true => name.as_bytes()[0],
        false => b'A' + names.partition_point(|other| *other < (name.len(), name)) as u8,
    };
    let regions = names.len();
    (regions == size)
        .then(|| rows.iter().flatten().map(letter).collect::<Vec<_>>())
        .and_then(|letters| Regions::from_letters(size as u8, &letters))
        .ok_or(Misread::RegionCount { size, regions })
}

/// Reads text that holds exactly one board.
impl FromStr for Regions {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let (mut reader, mut entries) = (Reader::default(), Vec::new());
        for line in text.lines().flat_map(|line| line.split(['\r', '\u{2028}'])) {
            entries.extend(reader.feed(line)?);
            if entries.len() > 1 {
                break;
            }
        }
        if entries.len() < 2 {
            entries.extend(reader.finish()?);
        }
        let (line, cause) = match &entries[..] {
            [entry] => return Ok(entry.regions.clone()),
            [] => (1, Misread::Empty),
            [_, second, ..] => (second.line, Misread::SeveralPuzzles),
        };
        Err(ReadError { line, cause })
    }
}
