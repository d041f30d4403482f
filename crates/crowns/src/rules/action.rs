use std::{
    fmt::{self, Write},
    str::FromStr,
};

use crate::{Cell, Cells, Malformed};

/// One action of the player's. Its text is a capital, then the row and column of each of its cells
/// as letters from `a`: `Xaaab` crosses out the first two cells.
///
/// A game's log only grows, so taking a move back is a move too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Move {
    /// `C`: puts a crown in a cell, in place of any cross.
    Crown(Cell),
    /// `X`: crosses cells out, in place of any crowns.
    Cross(Cells),
    /// `E`: empties cells.
    Erase(Cells),
    /// `M`: empties the cells that a hint has shown to be mistakes.
    Mend(Cells),
    /// `H`, or `P` with a crown, which comes first: does what a hint has shown.
    Hint { crown: Option<Cell>, crosses: Cells },
    /// `U`
    Undo,
    /// `R`
    Redo,
    /// `W`: undoes moves until no mistake stands.
    Rewind,
    /// `Z`: clears the board. It can be undone.
    Restart,
}

impl Move {
    /// The cell that it puts a crown in.
    pub fn crown(self) -> Option<Cell> {
        match self {
            Self::Crown(cell) => Some(cell),
            Self::Hint { crown, .. } => crown,
            _ => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, first, rest) = match *self {
            Self::Crown(cell) => ('C', Some(cell), Cells::NONE),
            Self::Cross(cells) => ('X', None, cells),
            Self::Erase(cells) => ('E', None, cells),
            Self::Mend(cells) => ('M', None, cells),
            Self::Hint { crown, crosses } => (crown.map_or('H', |_| 'P'), crown, crosses),
            Self::Undo => ('U', None, Cells::NONE),
            Self::Redo => ('R', None, Cells::NONE),
            Self::Rewind => ('W', None, Cells::NONE),
            Self::Restart => ('Z', None, Cells::NONE),
        };
        f.write_char(kind)?;
        (first.into_iter().chain(rest.iter()))
            .flat_map(|cell| [cell.row(), cell.column()])
            .try_for_each(|line| f.write_char((b'a' + line).into()))
    }
}

impl FromStr for Move {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        read(text.as_bytes()).ok_or(Malformed)
    }
}

fn read(text: &[u8]) -> Option<Move> {
    let cell = |text: &[u8]| match *text {
        [row, column] => Cell::new(row.wrapping_sub(b'a'), column.wrapping_sub(b'a')),
        _ => None,
    };
    let cells = |text: &[u8]| text.chunks(2).map(cell).collect::<Option<Cells>>();
    Some(match text {
        [b'C', rest @ ..] => Move::Crown(cell(rest)?),
        [b'X', rest @ ..] => Move::Cross(cells(rest)?),
        [b'E', rest @ ..] => Move::Erase(cells(rest)?),
        [b'M', rest @ ..] => Move::Mend(cells(rest)?),
        [b'H', rest @ ..] => Move::Hint {
            crown: None,
            crosses: cells(rest)?,
        },
        [b'P', row, column, rest @ ..] => Move::Hint {
            crown: Some(cell(&[*row, *column])?),
            crosses: cells(rest)?,
        },
        b"U" => Move::Undo,
        b"R" => Move::Redo,
        b"W" => Move::Rewind,
        b"Z" => Move::Restart,
        _ => return None,
    })
}
