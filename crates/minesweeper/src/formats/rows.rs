//! The forms that draw a board a row to a line.

use super::{FormatError, field, lines, size, started, whole_number};
use crate::{Board, Cell, IdError, Position, RowError, Size};

/// A row's line, from 1, and its text.
type Row<'a> = (u32, &'a str);

/// Whether a line draws cells, and so is neither an ID nor hex.
pub fn is_row(line: &str) -> bool {
    let is_drawn = |c: char| ".*@!#?HFx012345678".contains(c) || c.is_whitespace();
    let is_copied = line
        .split_whitespace()
        .all(|cell| cell.trim_end_matches('x').len() == 1);
    let has_no_size = !line.contains('x') || is_copied;
    let is_telling = line.contains(['.', '*', '@', '#', 'H']) || is_copied && line.contains(' ');
    let is_blank = !line.is_empty() && line.bytes().all(|byte| byte == b'0');
    let is_dotted = line.starts_with(['.', '*']) && !line.contains([':', '/']);
    is_blank || is_dotted || line.chars().all(is_drawn) && has_no_size && is_telling
}

/// The one run of lines that are not blank.
fn block<'a>(lines: &[&'a str]) -> Result<Vec<Row<'a>>, FormatError> {
    let rows: Vec<Row> = (1..)
        .zip(lines.iter().copied())
        .filter(|row| !row.1.is_empty())
        .collect();
    match rows.windows(2).find(|two| two[0].0 + 1 != two[1].0) {
        Some(two) => Err(FormatError::SecondBoard { line: two[1].0 }),
        None if rows.is_empty() => Err(FormatError::Empty),
        None => Ok(rows),
    }
}

/// Rows with `*` for a mine, or "Copy board" of a finished game.
pub fn read_layout(lines: &[&str]) -> Result<Board, FormatError> {
    let (size, layout) = layout(&block(lines)?)?;
    started(size, layout)
}

fn layout(rows: &[Row]) -> Result<(Size, Vec<bool>), FormatError> {
    let (mut layout, mut cols) = (Vec::new(), None);
    for &(line, row) in rows {
        let before = layout.len();
        for character in row.chars() {
            match character {
                '*' | '@' | 'F' => layout.push(true),
                '.' | '!' | '0'..='8' => layout.push(false),
                '#' | '?' | 'H' => return Err(FormatError::OnlyAPosition),
                'x' if row.contains(' ') => {}
                _ if character.is_whitespace() => {}
                _ => return Err(FormatError::NotACell { line, character }),
            }
        }
        let found = size(layout.len() - before, rows.len())?.cols;
        let expected = *cols.get_or_insert(found);
        if found != expected {
            let error = RowError::Ragged { expected, found };
            return Err(FormatError::Row { line, error });
        }
    }
    let cols = cols.ok_or(FormatError::Empty)?;
    Ok((size(cols.into(), rows.len())?, layout))
}

/// A RAWVF replay's board, from the cell where the left button is first released.
pub fn read_replay(lines: &[&str]) -> Result<Board, FormatError> {
    let numbered = (1..).zip(lines.iter().copied());
    let rows = numbered.skip_while(|row| row.1 != "Board:").skip(1);
    let rows = rows.take_while(|row| !row.1.is_empty() && !row.1.contains(':'));
    let (size, layout) = layout(&rows.collect::<Vec<_>>())?;
    let mines = layout.iter().filter(|&&mine| mine).count();
    let facts = [
        ("Width", size.cols.into()),
        ("Height", size.rows.into()),
        ("Mines", mines),
    ];
    let is_false =
        |(name, fact)| field(lines, name).is_some_and(|text| whole_number(text) != Some(fact));
    if facts.into_iter().any(is_false) {
        return Err(FormatError::Header);
    }
    let click = |event: &str| {
        lines.iter().find_map(|line| {
            let mut words = line.split_whitespace().skip(1);
            words.next().filter(|&word| word == event)?;
            let mut place = || Some(whole_number(words.next()?)?.wrapping_sub(1).min(255) as u8);
            Some(Cell {
                col: place()?,
                row: place()?,
            })
        })
    };
    match click("lr").or_else(|| click("lc")) {
        None => started(size, layout),
        Some(start) if !size.contains(start) => Err(IdError::StartOutside.into()),
        Some(start) if layout[size.index(start)] => Err(IdError::StartOnMine.into()),
        Some(start) => Ok(Board {
            size,
            start,
            layout,
        }),
    }
}

/// Reads the rows of [`Position::new`], "Copy board", or JSMinesweeper's `.mine`, whose first line
/// is `COLSxROWSxMINES`. Only that one can do without `mines`. A lost game's "Copy board" is read as
/// the player saw it.
///
/// ```
/// let position = minesweeper::read_position("3x1x1\n01H", None)?;
/// assert_eq!(position, minesweeper::read_position(".  1  #", Some(1))?);
/// # Ok::<(), minesweeper::FormatError>(())
/// ```
pub fn read_position(text: &str, mines: Option<u32>) -> Result<Position, FormatError> {
    let mut rows = block(&lines(text))?;
    let header: Option<Vec<usize>> = rows[0].1.split('x').map(whole_number).collect();
    let header = header.and_then(|numbers| <[usize; 3]>::try_from(numbers).ok());
    rows.drain(..usize::from(header.is_some()));
    let mines = mines.or(header.map(|header| header[2] as u32));
    let mines = mines.ok_or(FormatError::NoMineCount)?;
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
        read.map_err(|error| FormatError::Row { line, error })?;
    }
    let position = position.ok_or(FormatError::Empty)?;
    let found = [
        position.size.cols.into(),
        position.size.rows.into(),
        mines as usize,
    ];
    match header.is_none_or(|stated| stated == found) {
        true => Ok(position),
        false => Err(FormatError::Header),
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
