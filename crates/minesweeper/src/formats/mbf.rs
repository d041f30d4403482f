//! MBF: the width, the height, the mines (two bytes, big-endian), then the x and y of each.

use super::{FormatError, size, started};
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

/// Whether a file's bytes are meant as MBF, rather than as text in some encoding.
pub fn is_mbf(bytes: &[u8]) -> bool {
    let is_control = |&byte: &u8| byte < b' ' && !byte.is_ascii_whitespace();
    // Wide text begins with a byte-order mark, or has a zero in its first two bytes. A third byte
    // over 39 would count more mines than the largest board has cells.
    matches!(bytes, [1..0xFE, 1..0xFE, ..=39, ..]) && bytes.iter().take(64).any(is_control)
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

pub fn read(bytes: &[u8]) -> Result<Board, FormatError> {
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
    started(size, layout)
}
