//! Crowns' notations, for [`intake`].

mod line;
mod notation;

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Cell, Cells, Regions, rules::grid::LARGEST};
pub use notation::Notation;

/// What a text says of a board. [`Puzzle::new`](crate::Puzzle::new) says whether it is a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    /// The text of its [`Regions`].
    pub rows: String,
    /// The player's own marks.
    pub crowns: Cells,
    pub crosses: Cells,
}

impl Reading {
    pub fn of(rows: &impl ToString) -> Self {
        Self {
            rows: rows.to_string(),
            crowns: Cells::NONE,
            crosses: Cells::NONE,
        }
    }

    /// The player's marks as a link holds them: `c` for a crown, `x` for a cross and `0` for
    /// neither, in reading order. Without any, it is empty.
    pub fn marks(&self) -> String {
        let mark = |cell| match cell {
            _ if self.crowns.contains(cell) => 'c',
            _ if self.crosses.contains(cell) => 'x',
            _ => '0',
        };
        let size = self
            .size()
            .filter(|_| !(self.crowns | self.crosses).is_empty());
        Cells::square(size.unwrap_or(0) as u8)
            .iter()
            .map(mark)
            .collect()
    }

    fn size(&self) -> Option<usize> {
        Some(self.rows.split('/').count()).filter(|&size| size <= LARGEST)
    }

    /// With a mark for each cell in reading order, unless there are too many or too few.
    #[must_use]
    pub fn with_marks(mut self, marks: &str) -> Self {
        let Some(size) = self
            .size()
            .filter(|size| size * size == marks.chars().count())
        else {
            return self;
        };
        for (at, mark) in marks.chars().enumerate() {
            match mark {
                _ if line::CROWNS.contains(mark) => self.crowns |= Cell::at(at / size, at % size),
                _ if line::CROSSES.contains(mark) => self.crosses |= Cell::at(at / size, at % size),
                _ => {}
            }
        }
        self
    }
}

/// Why some text is not a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum Misread {
    #[error("there is no puzzle")]
    Empty,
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
    #[error("a Star Battle with {stars} stars to a row, and Crowns has one")]
    Stars { stars: usize },
    #[error("this link is cut short or damaged")]
    Link,
    #[error(transparent)]
    Unreadable(#[from] intake::Unreadable),
}

/// A region's name in each cell of a row: a letter, a number or a coloured square.
type Row = Vec<String>;

fn grid(rows: &[Row]) -> Result<Regions, Misread> {
    let (size, columns) = (rows.len(), rows.first().map_or(0, Vec::len));
    if let Some(odd) = rows.iter().position(|row| row.len() != columns) {
        return Err(Misread::Ragged {
            row: odd + 1,
            cells: rows[odd].len(),
            expected: columns,
        });
    }
    match size {
        _ if size.min(columns) > LARGEST => Err(Misread::TooLarge),
        rows if rows != columns => Err(Misread::NotSquare { rows, columns }),
        // Some programs tell `W` from `w`.
        _ => lettered(rows, str::to_uppercase)
            .or_else(|cause| lettered(rows, str::to_owned).or(Err(cause))),
    }
}

/// Capitals stay the regions' names, and any others become letters in their order.
fn lettered(rows: &[Row], spell: fn(&str) -> String) -> Result<Regions, Misread> {
    // Shorter first, so that 10 comes after 9.
    let cells: Vec<_> = (rows.iter().flatten().map(|name| (name.len(), spell(name)))).collect();
    let mut names = Vec::new();
    for cell in &cells {
        if let Err(place) = names.binary_search(&cell) {
            names.insert(place, cell);
        }
    }
    let are_letters = (names.iter()).all(|(_, name)| matches!(name.as_bytes(), [b'A'..=b'Z']));
    let letter = |cell: &(usize, String)| match are_letters {
        true => cell.1.as_bytes()[0],
        false => b'A' + names.partition_point(|other| *other < cell) as u8,
    };
    let (size, regions) = (rows.len(), names.len());
    (regions == size)
        .then(|| cells.iter().map(letter).collect::<Vec<_>>())
        .and_then(|letters| Regions::from_letters(size as u8, &letters))
        .ok_or(Misread::RegionCount { size, regions })
}

/// The grid whose cells are these, row after row.
fn folded(cells: &[String]) -> Result<Regions, Misread> {
    match cells.len().isqrt() {
        0 | 1 => Err(Misread::Empty),
        side if side * side != cells.len() => Err(Misread::CellCount { cells: cells.len() }),
        side => grid(&cells.chunks(side).map(<[_]>::to_vec).collect::<Vec<_>>()),
    }
}

/// Reads a board's cells with any separators, as a link holds them, and nothing around them.
impl FromStr for Regions {
    type Err = Misread;

    fn from_str(text: &str) -> Result<Self, Misread> {
        match &line::rows(&text.replace(['\r', '\n'], "/"))[..] {
            [] => Err(Misread::Empty),
            [run] => folded(run),
            rows => grid(rows),
        }
    }
}
