//! Boards and positions as other programs write them.

mod mbf;
mod rows;

use serde::{Deserialize, Serialize};

use crate::{Board, Cell, IdError, RowError, Size, is_no_guess, rules::size::number};

pub use mbf::is_mbf;
pub use rows::read_position;

/// The most cells that are solved in all, in search of a start that needs no guess.
const SEARCHED: usize = 2_000_000;

/// Why a file or a text is not a board, or not a position. Lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum FormatError {
    #[error(transparent)]
    Id(#[from] IdError),
    #[error("{error}")]
    Row { line: u32, error: RowError },
    #[error("there is no board here")]
    Empty,
    #[error("this save is not of Mines, or lacks its PARAMS or DESC")]
    NotMinesSave,
    #[error("this MBF has {found} bytes, and its count of mines needs {expected}")]
    MbfLength { expected: u32, found: u32 },
    #[error("the mine at {},{} is off the board", .0.col, .0.row)]
    MineOutside(Cell),
    #[error("the mine at {},{} is given twice", .0.col, .0.row)]
    MineTwice(Cell),
    #[error("{character:?} is not a cell: use * for a mine and . for a safe cell")]
    NotACell { line: u32, character: char },
    #[error("this is a position with covered cells, which does not say where the mines are")]
    OnlyAPosition,
    #[error("the header's size or count of mines is not that of its rows")]
    Header,
    #[error("every cell is a mine")]
    NoSafeCell,
    #[error("more rows after a blank line: give one board")]
    SecondBoard { line: u32 },
    #[error("this position does not say how many mines it has")]
    NoMineCount,
}

impl FormatError {
    /// The line at fault, where one is.
    pub fn line(self) -> Option<u32> {
        match self {
            Self::Row { line, .. } | Self::NotACell { line, .. } | Self::SecondBoard { line } => {
                Some(line)
            }
            _ => None,
        }
    }
}

/// Reads a game ID, a link that holds one, a save of Tatham's Mines, MBF as bytes or as hex, a RAWVF
/// replay, or rows with `*` for a mine.
///
/// Where a form has no start, it is a cell from which no guess is needed, if there is one.
///
/// ```
/// let board = minesweeper::read_board(b"...\n...\n..*")?;
/// assert_eq!(minesweeper::read_board(&board.to_mbf())?, board);
/// # Ok::<(), minesweeper::FormatError>(())
/// ```
pub fn read_board(bytes: &[u8]) -> Result<Board, FormatError> {
    if is_mbf(bytes) {
        return mbf::read(bytes);
    }
    let text = play::decode_text(bytes);
    let lines = lines(&text);
    match lines.iter().find(|line| !line.is_empty()) {
        None => Err(FormatError::Empty),
        Some(first) if first.starts_with(SAVE) => tatham_save(&lines),
        Some(first) if is_replay(first) => rows::read_replay(&lines),
        Some(first) if rows::is_row(first) => rows::read_layout(&lines),
        Some(_) => match mbf::from_hex(&text) {
            Some(bytes) => mbf::read(&bytes),
            None => Ok(linked_id(&text).parse()?),
        },
    }
}

/// Whether a line is the first of a form that takes several.
pub fn begins_long_form(line: &str) -> bool {
    let line = line.trim();
    line.starts_with(SAVE) || is_replay(line) || rows::is_row(line)
}

const SAVE: &str = "SAVEFILE";

fn is_replay(first_line: &str) -> bool {
    first_line.starts_with("RawVF")
}

/// Trimmed, whichever way they end.
fn lines(text: &str) -> Vec<&str> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    lines.map(str::trim).collect()
}

/// What follows the colon on the line that begins with a name.
fn field<'a>(lines: &[&'a str], name: &str) -> Option<&'a str> {
    let mut fields = lines.iter().filter_map(|line| line.split_once(':'));
    Some(fields.find(|field| field.0.trim() == name)?.1.trim())
}

fn tatham_save(lines: &[&str]) -> Result<Board, FormatError> {
    let value = |name| Some(field(lines, name)?.split_once(':')?.1);
    match (
        value("GAME"),
        value("CPARAMS").or(value("PARAMS")),
        value("DESC"),
    ) {
        (Some("Mines"), Some(size), Some(layout)) => Ok([size, ":", layout].concat().parse()?),
        _ => Err(FormatError::NotMinesSave),
    }
}

/// The ID in a link, or else the text itself.
fn linked_id(text: &str) -> String {
    let Some((_, fragment)) = text
        .split_once('#')
        .filter(|link| link.0.contains(['/', '.']))
    else {
        return text.to_owned();
    };
    let value = fragment.split_once('=').map_or(fragment, |query| query.1);
    let id = value.split('&').next().unwrap_or(value);
    let escapes = [
        ("%3A", ":"),
        ("%3a", ":"),
        ("%2C", ","),
        ("%2c", ","),
        ("%23", "#"),
    ];
    (escapes.iter()).fold(id.to_owned(), |id, (escape, plain)| {
        id.replace(escape, plain)
    })
}

fn size(cols: usize, rows: usize) -> Result<Size, IdError> {
    let max = Size::MAX_SIDE;
    let side = |side| {
        u8::try_from(side)
            .ok()
            .filter(|side| (1..=max).contains(side))
    };
    let (cols, rows) = side(cols).zip(side(rows)).ok_or(IdError::Size { max })?;
    Ok(Size { cols, rows })
}

fn whole_number(text: &str) -> Option<usize> {
    number(text).map(|number| number as usize)
}

/// Chooses the start: openings before numbers, and the middle before the edges.
fn started(size: Size, layout: Vec<bool>) -> Result<Board, FormatError> {
    let mut board = Board {
        size,
        start: Cell::default(),
        layout,
    };
    let numbers = board.numbers();
    let off_centre = |at: u8, side: u8| u32::from((2 * at + 1).abs_diff(side)).pow(2);
    let mut cells: Vec<Cell> = size.cells().filter(|&cell| !board.is_mine(cell)).collect();
    cells.sort_by_key(|&cell| {
        let distance = off_centre(cell.col, size.cols) + off_centre(cell.row, size.rows);
        (numbers[size.index(cell)] != 0, distance)
    });
    let fallback = *cells.first().ok_or(FormatError::NoSafeCell)?;
    let (mut is_tried, mut tries) = (vec![false; size.area()], SEARCHED / size.area());
    for start in cells {
        if is_tried[size.index(start)] || tries == 0 {
            continue;
        }
        (board.start, tries) = (start, tries - 1);
        if is_no_guess(&board) == Some(true) {
            return Ok(board);
        }
        // A start that this one opens shows no more than this one does.
        let mut flood = vec![start];
        while let Some(cell) = flood.pop() {
            let index = size.index(cell);
            if !std::mem::replace(&mut is_tried[index], true) && numbers[index] == 0 {
                flood.extend(size.neighbours(cell));
            }
        }
    }
    board.start = fallback;
    Ok(board)
}
