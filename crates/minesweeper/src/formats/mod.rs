//! Boards and positions as other programs write them: Minesweeper's notations, for [`intake`].

mod mbf;
mod notation;
mod rows;

use serde::{Deserialize, Serialize};

use crate::{Board, Cell, IdError, RowError, Size, is_no_guess, rules::size::number};

pub use mbf::{is_binary, read_binary};
pub use notation::Notation;
pub use rows::read_position;

/// The most cells that are solved in all, in search of a start that needs no guess.
const SEARCHED: usize = 2_000_000;

/// Why a file or a text is not a board, or not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum FormatError {
    #[error(transparent)]
    Id(#[from] IdError),
    #[error(transparent)]
    Row(#[from] RowError),
    #[error(transparent)]
    Unreadable(#[from] intake::Unreadable),
    #[error("a binary replay, such as AVF, RMV, MVF or EVF, is not read: convert it to RAWVF")]
    BinaryReplay,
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
    #[error("{0:?} is not a cell: use * for a mine and . for a safe cell")]
    NotACell(char),
    #[error("a number in this row is not the count of the mines around it")]
    WrongNumber,
    #[error("this is a position with covered cells, which does not say where the mines are")]
    OnlyAPosition,
    #[error("the header's size or count of mines is not that of its rows")]
    Header,
    #[error("every cell is a mine")]
    NoSafeCell,
    #[error("more rows after a blank line: give one board")]
    SecondBoard,
    #[error("this position does not say how many mines it has")]
    NoMineCount,
}

/// A board as a text has it, which may name no start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    board: Board,
    has_start: bool,
    /// Whether it had covered cells, and so its flags were taken for all its mines.
    pub is_by_flags: bool,
}

impl Reading {
    fn of(board: Board) -> Self {
        Self {
            board,
            has_start: true,
            is_by_flags: false,
        }
    }

    fn without_start(size: Size, layout: Vec<bool>) -> Result<Self, FormatError> {
        let start = size.cell(
            layout
                .iter()
                .position(|&mine| !mine)
                .ok_or(FormatError::NoSafeCell)?,
        );
        Ok(Self {
            has_start: false,
            ..Self::of(Board {
                size,
                start,
                layout,
            })
        })
    }

    /// Where the text names no start, it is a cell from which no guess is needed, if there is one.
    pub fn board(self) -> Board {
        match self.has_start {
            true => self.board,
            false => started(self.board),
        }
    }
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
fn started(mut board: Board) -> Board {
    let size = board.size;
    let numbers = board.numbers();
    let off_centre = |at: u8, side: u8| u32::from((2 * at + 1).abs_diff(side)).pow(2);
    let mut cells: Vec<Cell> = size.cells().filter(|&cell| !board.is_mine(cell)).collect();
    cells.sort_by_key(|&cell| {
        let distance = off_centre(cell.col, size.cols) + off_centre(cell.row, size.rows);
        (numbers[size.index(cell)] != 0, distance)
    });
    let fallback = cells.first().copied().unwrap_or(board.start);
    let (mut is_tried, mut tries) = (vec![false; size.area()], SEARCHED / size.area());
    for start in cells {
        if is_tried[size.index(start)] || tries == 0 {
            continue;
        }
        (board.start, tries) = (start, tries - 1);
        if is_no_guess(&board) == Some(true) {
            return board;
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
    board
}
