//! The game IDs of Simon Tatham's Mines: `COLSxROWS[nMINES]:X,Y,uHEX`, or `mHEX` when masked.

use std::{
    fmt::{self, Write},
    str::FromStr,
};

use serde::{Deserialize, Serialize};

use super::size::number;
use crate::{Board, Cell, Size};

/// Why a text is not a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum IdError {
    #[error("longer than any game ID ({max} characters)")]
    TooLong { max: u32 },
    #[error("not a game ID of the form COLSxROWS:X,Y,uHEX")]
    Form,
    /// A random seed of sgt-mines, or its ID from before the first click.
    #[error("this holds no mines yet: in Mines, open a cell and then copy the game ID")]
    NotLaid,
    #[error("each side must be 1 to {max} cells")]
    Size { max: u8 },
    #[error("the start cell is off the board")]
    StartOutside,
    #[error("the start cell is a mine")]
    StartOnMine,
    #[error("the layout has a character that is not a hex digit")]
    NotHex,
    #[error("the layout has {found} hex digits, and this size needs {expected}")]
    Length { expected: u32, found: u32 },
    #[error("the ID states {stated} mines, and its layout has {found}")]
    MineCount { stated: u32, found: u32 },
}

/// A 100×100 board takes a little over 2,500.
const LONGEST: u32 = 4096;

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{},{},u", self.size, self.start.col, self.start.row)?;
        for four in self.layout.chunks(4) {
            let digit = four
                .iter()
                .fold(0, |sum, &mine| sum << 1 | usize::from(mine));
            f.write_char(b"0123456789abcdef"[digit << (4 - four.len())].into())?;
        }
        Ok(())
    }
}

impl FromStr for Board {
    type Err = IdError;

    /// Letter case, white space and the punctuation around an ID do not matter, so that it survives
    /// being quoted or wrapped.
    fn from_str(text: &str) -> Result<Self, IdError> {
        if text.len() > LONGEST as usize {
            return Err(IdError::TooLong { max: LONGEST });
        }
        let text: String = (text.chars().filter(|c| !c.is_whitespace()))
            .map(|c| {
                if c == '×' {
                    'x'
                } else {
                    c.to_ascii_lowercase()
                }
            })
            .collect();
        let text = text.trim_matches(['"', '\'', '`', ',', ';', '.']);
        let Some((head, body)) = text.split_once(':') else {
            let is_seed = text
                .split_once('#')
                .is_some_and(|(head, _)| parameters(head).is_ok());
            return Err(if is_seed {
                IdError::NotLaid
            } else {
                IdError::Form
            });
        };
        let (size, stated) = parameters(head)?;
        if body.starts_with('r') {
            return Err(IdError::NotLaid);
        }
        let (col, body) = body.split_once(',').ok_or(IdError::Form)?;
        let (row, body) = body.split_once(',').ok_or(IdError::Form)?;
        let place = |text| number(text).map(|n| n.min(255) as u8).ok_or(IdError::Form);
        let start = Cell {
            col: place(col)?,
            row: place(row)?,
        };
        if !size.contains(start) {
            return Err(IdError::StartOutside);
        }
        let board = Self {
            size,
            start,
            layout: layout(body, size.area())?,
        };
        let found = board.mines();
        match stated {
            Some(stated) if stated != found => Err(IdError::MineCount { stated, found }),
            _ if board.is_mine(start) => Err(IdError::StartOnMine),
            _ => Ok(board),
        }
    }
}

/// Reads `COLSxROWS[nMINES][a]`. Mines writes `a` for a board that may need a guess.
pub(crate) fn parameters(text: &str) -> Result<(Size, Option<u32>), IdError> {
    let text = text.strip_suffix('a').unwrap_or(text);
    let (sides, mines) = match text.split_once('n') {
        Some((sides, mines)) => (sides, Some(number(mines).ok_or(IdError::Form)?)),
        None => (text, None),
    };
    let (cols, rows) = sides.split_once('x').ok_or(IdError::Form)?;
    let max = Size::MAX_SIDE;
    let side = |text| match number(text).ok_or(IdError::Form)? {
        side if (1..=max.into()).contains(&side) => Ok(side as u8),
        _ => Err(IdError::Size { max }),
    };
    Ok((
        Size {
            cols: side(cols)?,
            rows: side(rows)?,
        },
        mines,
    ))
}

fn layout(text: &str, cells: usize) -> Result<Vec<bool>, IdError> {
    let masked = text.strip_prefix('m');
    let hex = masked.or(text.strip_prefix('u')).ok_or(IdError::Form)?;
    let mut bytes = vec![0; hex.len().div_ceil(2)];
    for (place, digit) in hex.chars().enumerate() {
        let digit = digit.to_digit(16).ok_or(IdError::NotHex)? as u8;
        bytes[place / 2] |= digit << (4 - place % 2 * 4);
    }
    let (expected, found) = (cells.div_ceil(4) as u32, hex.len() as u32);
    if found != expected {
        return Err(IdError::Length { expected, found });
    }
    if masked.is_some() {
        let padding = bytes.len() * 8 - cells;
        let (first, second) = bytes.split_at_mut(cells.div_ceil(8) / 2);
        unmask(second, first);
        second[second.len() - 1] &= 0xFF << padding;
        unmask(first, second);
    }
    Ok((0..cells)
        .map(|bit| bytes[bit / 8] & (0x80 >> (bit % 8)) != 0)
        .collect())
}

/// XORs with SHA1(key + "0"), SHA1(key + "1") and so on.
fn unmask(bytes: &mut [u8], key: &[u8]) {
    for (count, block) in bytes.chunks_mut(20).enumerate() {
        let mut hash = sha1_smol::Sha1::new();
        hash.update(key);
        hash.update(count.to_string().as_bytes());
        for (byte, mask) in block.iter_mut().zip(hash.digest().bytes()) {
            *byte ^= mask;
        }
    }
}
