use serde::{Deserialize, Serialize};

use crate::{Cell, Size};

/// What the player sees, which is all that the solver is told.
///
/// It comes from [`Minesweeper::position`](crate::Minesweeper::position), or from text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub(crate) size: Size,
    pub(crate) mines: u32,
    /// In reading order: a number, `COVERED` or `FLAGGED`.
    pub(crate) seen: Vec<u8>,
    /// Of equally simple hints, the one nearest to this cell is given.
    pub(crate) focus: Cell,
}

pub(crate) const COVERED: u8 = 9;
pub(crate) const FLAGGED: u8 = 10;

/// Why a row does not belong to a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum RowError {
    #[error("{0:?} is not a cell: use 0 to 8, and # for a covered cell")]
    Character(char),
    #[error("this row has {found} cells, and the first has {expected}")]
    Ragged { expected: u8, found: u8 },
    #[error("each side must be 1 to {max} cells")]
    Size { max: u8 },
}

impl Position {
    /// Begins a position with its first row and the number of all its mines. A row is digits, with
    /// `.` for 0, `#`, `H` or `?` for a covered cell and `F` for a flagged one. White space is skipped.
    pub fn new(first_row: &str, mines: u32) -> Result<Self, RowError> {
        let seen = read_row(first_row)?;
        let size = Size {
            cols: seen.len() as u8,
            rows: 1,
        };
        Ok(Self {
            size,
            mines,
            seen,
            focus: Cell::default(),
        })
    }

    /// Adds a row at the bottom.
    pub fn push_row(&mut self, row: &str) -> Result<(), RowError> {
        let row = read_row(row)?;
        let (expected, found) = (self.size.cols, row.len() as u8);
        if found != expected {
            return Err(RowError::Ragged { expected, found });
        }
        if self.size.rows == Size::MAX_SIDE {
            return Err(RowError::Size {
                max: Size::MAX_SIDE,
            });
        }
        self.seen.extend(row);
        self.size.rows += 1;
        Ok(())
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Asks for hints near this cell, in place of the last move's.
    #[must_use]
    pub fn near(self, focus: Cell) -> Self {
        Self { focus, ..self }
    }
}

fn read_row(text: &str) -> Result<Vec<u8>, RowError> {
    let max = Size::MAX_SIDE;
    let cells = text.chars().filter(|c| !c.is_whitespace());
    let row = cells.take(usize::from(max) + 1).map(|c| match c {
        '0'..='8' => Ok(c as u8 - b'0'),
        '.' => Ok(0),
        '#' | '?' | 'H' => Ok(COVERED),
        'F' | 'f' => Ok(FLAGGED),
        _ => Err(RowError::Character(c)),
    });
    let row: Vec<u8> = row.collect::<Result<_, _>>()?;
    match (1..=max.into()).contains(&row.len()) {
        true => Ok(row),
        false => Err(RowError::Size { max }),
    }
}
