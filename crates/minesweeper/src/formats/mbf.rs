//! MBF: the width, the height, the mines (two bytes, big-endian), then the x and y of each.

use super::{FormatError, Reading, size};
use crate::{Board, Cell};

impl Board {
    /// The bytes of an MBF file, which keeps no start.
    pub fn to_mbf(&self) -> Vec<u8> {
        let mut bytes = vec![self.size.cols, self.size.rows];
        bytes.extend((self.mines() as u16).to_be_bytes());
        let mines = self.size.cells().filter(|&cell| self.is_mine(cell));
        bytes.extend(mines.flat_map(|cell| [cell.col, cell.row]));
        bytes
    }
}

/// Whether the first bytes of a file are not those of a text.
pub fn is_binary(bytes: &[u8]) -> bool {
    // Escape colours a terminal's text, and DOS ends a file with 0x1A.
    let is_control = |&byte: &u8| byte < b' ' && !b"\t\n\r\x1A\x1B".contains(&byte);
    // Wide text begins with a byte-order mark, or has a zero in every other byte.
    let is_wide = matches!(bytes, [0xFE | 0xFF, ..] | [0, _, 0, ..] | [_, 0, _, 0, ..]);
    !is_wide && bytes.iter().take(64).any(is_control)
}

/// Reads a file that [`is_binary`]. Only MBF is read, and replays are refused as what they are.
///
/// ```
/// let board = minesweeper::read_binary(&[3, 3, 0, 1, 2, 2])?.board();
/// assert_eq!(board.to_mbf(), [3, 3, 0, 1, 2, 2]);
/// # Ok::<(), minesweeper::FormatError>(())
/// ```
pub fn read_binary(bytes: &[u8]) -> Result<Reading, FormatError> {
    // An AVF's date stands in brackets, after a digit and a bar.
    let is_avf = (bytes.windows(4)).any(|it| matches!(it, [b'[', b'0'..=b'9', b'|', b'0'..=b'9']));
    read(bytes).map_err(|error| match error {
        FormatError::MbfLength { expected, found } if found > 2 * expected => {
            FormatError::BinaryReplay
        }
        // A third byte over 39 would count more mines than the largest board has cells.
        _ if is_avf || bytes.get(2) > Some(&39) => FormatError::BinaryReplay,
        error => error,
    })
}

/// The bytes that a text of hex digits stands for, if it is long enough to be MBF.
pub fn from_hex(text: &str) -> Option<Vec<u8>> {
    let digits = text.chars().filter(|c| !c.is_whitespace());
    let digits: Vec<u32> = digits.map(|c| c.to_digit(16)).collect::<Option<_>>()?;
    let bytes = digits
        .chunks_exact(2)
        .map(|two| (two[0] * 16 + two[1]) as u8);
    (digits.len() >= 8 && digits.len().is_multiple_of(2)).then(|| bytes.collect())
}

pub fn read(bytes: &[u8]) -> Result<Reading, FormatError> {
    let byte = |index| usize::from(bytes.get(index).copied().unwrap_or(0));
    let size = size(byte(0), byte(1))?;
    let (expected, found) = (4 + 2 * (byte(2) * 256 + byte(3)) as u32, bytes.len() as u32);
    if found != expected {
        return Err(FormatError::MbfLength { expected, found });
    }
    let mut layout = vec![false; size.area()];
    for pair in bytes[4..].chunks_exact(2) {
        let (col, row) = (pair[0], pair[1]);
        let cell = Cell { col, row };
        if !size.contains(cell) {
            return Err(FormatError::MineOutside(cell));
        }
        if std::mem::replace(&mut layout[size.index(cell)], true) {
            return Err(FormatError::MineTwice(cell));
        }
    }
    Reading::without_start(size, layout)
}
