use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Candidate, Cell, Digit, Malformed};

/// One action of the player's. Its text is a letter, then row, column and digit from 1: `n115`.
///
/// A game's log only grows, so taking a move back is a move too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    /// `p`, or `t` with `tidy`, which takes the digit out of its peers' notes unless it conflicts.
    Put {
        cell: Cell,
        digit: Digit,
        tidy: bool,
    },
    /// `n`: pencils a note in, or strikes it out.
    Note { cell: Cell, digit: Digit },
    /// `e`: takes out a cell's digit or, if it has none, its notes.
    Erase(Cell),
    /// `f`: pencils in every candidate that has not been struck out.
    FillNotes,
    /// `x`: a hint's removals. A cell without notes gets those that remain, so that they show.
    RuleOut(Vec<Candidate>),
    /// `u`
    Undo,
    /// `r`
    Redo,
    /// `w`: undoes moves until no mistake stands.
    Rewind,
    /// `z`: clears the board. It can be undone.
    Restart,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Put { tidy: false, .. } => "p",
            Self::Put { tidy: true, .. } => "t",
            Self::Note { .. } => "n",
            Self::Erase(_) => "e",
            Self::FillNotes => "f",
            Self::RuleOut(_) => "x",
            Self::Undo => "u",
            Self::Redo => "r",
            Self::Rewind => "w",
            Self::Restart => "z",
        })?;
        let mut write = |cell: Cell, digit: Option<Digit>| {
            write!(f, "{}{}", cell.row() + 1, cell.column() + 1)?;
            digit.map_or(Ok(()), |digit| digit.fmt(f))
        };
        match self {
            Self::Put { cell, digit, .. } | Self::Note { cell, digit } => {
                write(*cell, Some(*digit))
            }
            Self::Erase(cell) => write(*cell, None),
            Self::RuleOut(list) => list
                .iter()
                .try_for_each(|at| write(at.cell, Some(at.digit))),
            _ => Ok(()),
        }
    }
}

impl FromStr for Move {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        read(text.as_bytes()).ok_or(Malformed)
    }
}

fn read(text: &[u8]) -> Option<Move> {
    let cell = |row: u8, column: u8| Cell::new(row.wrapping_sub(b'1'), column.wrapping_sub(b'1'));
    let candidate = |text: &[u8]| match *text {
        [row, column, digit] => {
            Some(cell(row, column)?.with(Digit::new(digit.wrapping_sub(b'0'))?))
        }
        _ => None,
    };
    Some(match text {
        [kind @ (b'p' | b't' | b'n'), rest @ ..] => {
            let Candidate { cell, digit } = candidate(rest)?;
            match kind {
                b'n' => Move::Note { cell, digit },
                _ => Move::Put {
                    cell,
                    digit,
                    tidy: *kind == b't',
                },
            }
        }
        [b'e', row, column] => Move::Erase(cell(*row, *column)?),
        [b'x', rest @ ..] if rest.len() <= 3 * 729 => {
            Move::RuleOut(rest.chunks(3).map(candidate).collect::<Option<_>>()?)
        }
        b"f" => Move::FillNotes,
        b"u" => Move::Undo,
        b"r" => Move::Redo,
        b"w" => Move::Rewind,
        b"z" => Move::Restart,
        _ => return None,
    })
}
