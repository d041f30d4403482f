//! The forms that draw a board a row to a line.

use super::{FormatError, Reading, size, whole_number};
use crate::{Board, Cell, Position, RowError};

type Refusal = intake::Refusal<FormatError>;

const MINES: &str = "*@F";
const COVERED: &str = "#?H";

/// A line's cells, a character each, whatever parts them. An empty field is `_`.
pub fn cells(line: &str) -> String {
    let fields = intake::fields(line, 4).filter(|(_, delimiter)| *delimiter != '|');
    let field = |field: &String| {
        if field.is_empty() {
            "_".into()
        } else {
            field.replace(".0", "")
        }
    };
    let line = match fields {
        Some((fields, _)) => fields.iter().map(field).collect(),
        // After a loss, "Copy board" has an x after each cell that was cleared.
        None if line.contains(' ') => line.replace("x ", " ").trim_end_matches('x').to_owned(),
        None => line.to_owned(),
    };
    line.replace(|c: char| c.is_whitespace() || ",;|[]\"'".contains(c), "")
}

pub fn is_cell(c: char) -> bool {
    matches!(c, '.' | '_' | '!' | '0'..='8') || MINES.contains(c) || COVERED.contains(c)
}

/// Rows of [`cells`] with their lines: `*` or else 1 for a mine, or "Copy board" of a finished game.
pub fn read(mut rows: Vec<(u32, String)>) -> Result<Reading, Refusal> {
    // Where safe cells are written out, empty fields at the end of a row are a spreadsheet's padding.
    if rows.iter().any(|row| row.1.contains(['0', '.'])) {
        rows.retain_mut(|(_, row)| {
            row.truncate(row.trim_end_matches('_').len());
            !row.is_empty()
        });
    }
    let refuse = |row: usize, problem| Refusal::new(rows[row].0, problem);
    let side =
        |row: usize| size(rows[row].1.len(), rows.len()).map_err(|it| refuse(row, it.into()));
    let size = side(0)?;
    for row in 1..rows.len() {
        let (expected, found) = (size.cols, side(row)?.cols);
        if found != expected {
            return Err(refuse(row, RowError::Ragged { expected, found }.into()));
        }
    }
    let cells: Vec<_> = rows.iter().flat_map(|row| row.1.chars()).collect();
    let is_of_bits = cells.iter().all(|c| matches!(c, '0' | '1' | '.' | '_'));
    let is_mine = |&c: &char| {
        if is_of_bits {
            c == '1'
        } else {
            MINES.contains(c)
        }
    };
    let (start, layout) = (Cell::default(), cells.iter().map(is_mine).collect());
    let board = Board {
        size,
        start,
        layout,
    };
    let wrong = (cells.iter().zip(board.numbers())).position(|(&cell, number)| {
        !is_of_bits && matches!(cell, '1'..='8') && cell as u8 - b'0' != number
    });
    // A game that was won by flags keeps cells covered, and every number has its flags.
    let is_by_flags = cells.iter().any(|&c| COVERED.contains(c));
    match wrong {
        _ if is_by_flags && (wrong.is_some() || !cells.contains(&'F')) => {
            Err(refuse(0, FormatError::OnlyAPosition))
        }
        Some(at) => Err(refuse(
            at / usize::from(size.cols),
            FormatError::WrongNumber,
        )),
        None => (Reading::without_start(size, board.layout))
            .map(|reading| Reading {
                is_by_flags,
                ..reading
            })
            .map_err(|problem| refuse(0, problem)),
    }
}

/// Reads the rows of [`Position::new`], "Copy board", or JSMinesweeper's `.mine`, whose first line
/// is `COLSxROWSxMINES`. Only that one can do without `mines`. A lost game's "Copy board" is read as
/// the player saw it.
///
/// ```
/// let position = minesweeper::read_position("3x1x1\n01H", None);
/// assert_eq!(position, minesweeper::read_position(".  1  #", Some(1)));
/// ```
pub fn read_position(text: &str, mines: Option<u32>) -> Result<Position, Refusal> {
    let lines = (1..).zip(intake::lines(text).map(str::trim));
    let mut rows: Vec<_> = lines.filter(|row| !row.1.is_empty()).collect();
    if let Some(two) = rows.windows(2).find(|two| two[0].0 + 1 != two[1].0) {
        return Err(Refusal::new(two[1].0, FormatError::SecondBoard));
    }
    let first = rows.first().ok_or(Refusal::new(1, FormatError::Empty))?.0;
    let refuse = |problem| Refusal::new(first, problem);
    let header: Option<Vec<usize>> = rows[0].1.split('x').map(whole_number).collect();
    let header = header.and_then(|numbers| <[usize; 3]>::try_from(numbers).ok());
    rows.drain(..usize::from(header.is_some()));
    let mines = mines.or(header.map(|header| header[2] as u32));
    let mines = mines.ok_or(refuse(FormatError::NoMineCount))?;
    let mut position: Option<Position> = None;
    for (line, row) in rows {
        let row = if text.contains('@') {
            as_seen(row)
        } else {
            row.to_owned()
        };
        let read = match &mut position {
            Some(position) => position.push_row(&row),
            None => Position::new(&row, mines).map(|first| position = Some(first)),
        };
        read.map_err(|error| Refusal::new(line, error.into()))?;
    }
    let position = position.ok_or(refuse(FormatError::Empty))?;
    let found = [
        position.size.cols.into(),
        position.size.rows.into(),
        mines as usize,
    ];
    match header.is_none_or(|stated| stated == found) {
        true => Ok(position),
        false => Err(refuse(FormatError::Header)),
    }
}

/// A row of a lost game, with all that the loss revealed covered again.
fn as_seen(row: &str) -> String {
    let cells = row.split_whitespace().map(|cell| match cell.as_bytes() {
        [_, b'x'] => &cell[..1],
        [b'@' | b'*' | b'!' | b'.' | b'1'..=b'8'] => "#",
        _ => cell,
    });
    cells.collect()
}
