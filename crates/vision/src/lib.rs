//! Finds a Sudoku or a Crowns board in a picture, and reads its cells.
//!
//! The page sends a [`Request`] to `vision-worker`, and gets a [`Reply`]. Without its features this
//! crate is only those types. `reader` adds `read`, and `files` adds decoding for the command.

#[cfg(feature = "files")]
mod file;
#[cfg(feature = "reader")]
mod reader;

use serde::{Deserialize, Serialize};

#[cfg(feature = "files")]
pub use file::{FileError, decode};
#[cfg(feature = "reader")]
pub use reader::{digits, read};

/// The largest file that is decoded.
pub const MOST_BYTES: u64 = 40_000_000;
/// The most pixels that a file may have.
pub const MOST_PIXELS: u64 = 64_000_000;
/// The longest side of a [`Picture`]. Whoever decodes a file scales it down: see [`scaled_size`].
pub const LONGEST_SIDE: u32 = 1600;
/// The shortest side in which a grid can be read.
pub const SHORTEST_SIDE: u32 = 100;

/// The size at which a picture of this size is read.
pub fn scaled_size(width: u32, height: u32) -> Result<(u32, u32), Refusal> {
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        return Err(Refusal::TooLarge);
    }
    let longest = u64::from(width.max(height).max(LONGEST_SIDE));
    let scaled = |side| (u64::from(side) * u64::from(LONGEST_SIDE) / longest) as u32;
    match (scaled(width), scaled(height)) {
        (width, height) if width.min(height) < SHORTEST_SIDE => Err(Refusal::TooSmall),
        size => Ok(size),
    }
}

/// Pixels as a canvas gives them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    /// Red, green, blue and alpha for each pixel, in reading order.
    #[serde(with = "serde_bytes")]
    pub rgba: Vec<u8>,
}

/// A place in a [`Picture`], in pixels from its top left.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

/// The outer corners of a grid.
pub type Corners = [Point; 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Game {
    Sudoku,
    Crowns,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Request {
    pub picture: Picture,
    /// Where the player says that the grid is: roughly, and in any order.
    pub corners: Option<Corners>,
    /// The game to look for, if it is known.
    pub game: Option<Game>,
}

pub type Reply = Result<Reading, Refusal>;

/// What a picture shows. It need not be a sound puzzle: the player confirms and corrects it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub board: Board,
    /// Clockwise from the grid's own top left, which is elsewhere in a picture that is turned.
    pub corners: Corners,
    /// The cells that may be misread, by their places in reading order from 0, ascending.
    pub unsure: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Board {
    /// The 81 cells, in reading order.
    Sudoku(Vec<SudokuCell>),
    Crowns(CrownsBoard),
}

/// A cell of a Sudoku. Digits are from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SudokuCell {
    /// It may hold notes, or handwriting that was not read.
    Empty,
    Clue(u8),
    /// The player's digit, which may be a mistake.
    Entered(u8),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CrownsBoard {
    /// The number of rows and of columns, from 4 to 18.
    pub size: u8,
    /// Each cell's region, in reading order. There are exactly `size`, numbered from 0 as they first appear.
    pub regions: Vec<u8>,
    /// What the player has put in each cell, in reading order.
    pub marks: Vec<CrownsMark>,
}

impl CrownsBoard {
    /// Its rows of region letters, joined by `/`.
    pub fn rows(&self) -> String {
        let letters = |row: &[u8]| row.iter().map(|region| char::from(b'A' + region)).collect();
        let rows: Vec<String> = self.regions.chunks(self.size.into()).map(letters).collect();
        rows.join("/")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CrownsMark {
    Empty,
    Cross,
    Crown,
}

/// Why a picture was not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Refusal {
    #[error("the picture has more than {} megapixels or {} MB", MOST_PIXELS / 1_000_000, MOST_BYTES / 1_000_000)]
    TooLarge,
    #[error("the picture is too small or too narrow to read")]
    TooSmall,
    /// Placing the corners may help.
    #[error("no grid was found in the picture")]
    NoGrid,
    /// A grid was found, but with too few digits for a Sudoku and too few colours for Crowns.
    #[error("the grid in the picture holds no puzzle")]
    NoPuzzle,
}
