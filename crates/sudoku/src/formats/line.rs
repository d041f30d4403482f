//! What a line can hold, and the characters that it is written in.

use super::{Misread, Notation, Reading};
use crate::{BadId, Cell, Digit, Geometry, Grid};

pub type Content = intake::Content<Row, Reading>;
pub type Entry = intake::Entry<Reading>;
pub type Line = intake::Line<Notation>;
pub type Text<'a> = intake::Text<'a, Notation>;

/// More than half of a grid's rows. With so many, the others are damaged rows and not other text.
pub const MOST_OF_A_GRID: usize = 5;

/// A row of a grid that is written over several lines.
#[derive(Clone, Copy, Default)]
pub struct Row {
    /// 0 for an empty cell, and for one that lists candidates.
    pub digits: [u8; 9],
    /// The player's digits, which SadMan marks with a `u`.
    pub entered: [u8; 9],
    pub has_candidates: bool,
    /// Whether it ends in a tenth, empty field.
    pub has_spare_field: bool,
    /// How it writes an empty cell, if it has one. `,` stands for an empty field.
    pub blank: Option<char>,
}

impl Row {
    /// Nine cells that are certain to be a row, even if all are empty.
    pub fn of(cells: &[char]) -> Self {
        Self {
            digits: std::array::from_fn(|at| value(cells[at])),
            blank: Some('.'),
            ..Self::default()
        }
    }

    /// Whether it could be the numbers of the columns, from 1 or from 0.
    pub fn counts_columns(&self) -> bool {
        !self.has_candidates && self.digits.windows(2).all(|two| two[0] + 1 == two[1])
    }

    /// Nine dashes may be a border, and nine empty fields, padding. Only the grid can tell.
    pub fn is_doubtful(&self) -> bool {
        self.digits == [0; 9] && !self.has_candidates && !matches!(self.blank, Some('.' | '0'))
    }
}

/// A line that a layout has made plain.
pub fn rewritten(number: u32, row: Result<Row, Misread>) -> Line {
    Line {
        number,
        text: String::new(),
        content: row.map(Content::Row),
    }
}

pub fn is_cell(c: char) -> bool {
    matches!(c, '0'..='9' | '.' | '_' | '-' | '*' | 'x' | 'X' | '?')
}

pub fn is_separator(c: char) -> bool {
    " \t|!,;:/+=\"'`[](){}".contains(c)
}

pub fn value(c: char) -> u8 {
    c.to_digit(10).unwrap_or(0) as u8
}

/// The grid of these digits in reading order, with 0 for an empty cell.
pub fn grid(digits: impl IntoIterator<Item = u8>) -> Grid {
    let mut grid = Grid::default();
    (Cell::all().zip(digits)).for_each(|(cell, digit)| grid.set(cell, Digit::new(digit)));
    grid
}

/// The reading of a grid's cells, each a digit or 0, and whether it is the player's.
pub fn reading_on(geometry: Geometry, cells: &[(u8, bool)]) -> Result<Reading, Misread> {
    let (found, wanted) = (cells.len() as u32, geometry.cells().len() as u32);
    match wanted {
        _ if found == wanted => {}
        81 => return Err(Misread::CellCount(found)),
        _ => return Err(BadId::CellCount { found, wanted }.into()),
    }
    let mut layers = [Grid::default(); 2];
    for (cell, &(digit, is_entered)) in geometry.cells().zip(cells) {
        (digit <= geometry.side())
            .then_some(())
            .ok_or(BadId::Clue(cell))?;
        layers[usize::from(is_entered)].set(cell, Digit::new(digit));
    }
    let [clues, entered] = layers;
    Ok(Reading {
        geometry,
        clues,
        entered,
        is_of_candidates: false,
    })
}

pub fn reading(cells: &[(u8, bool)]) -> Result<Reading, Misread> {
    reading_on(Geometry::default(), cells)
}

/// The usual grid of so many cells to a side.
pub fn of_side(side: u32) -> Result<Geometry, Misread> {
    match side {
        4 => Ok(Geometry::four()),
        6 => Ok(Geometry::six()),
        9 => Ok(Geometry::default()),
        _ => Err(BadId::Size(side).into()),
    }
}

pub fn clues(cells: impl Iterator<Item = char>) -> Result<Reading, Misread> {
    reading(&cells.map(|c| (value(c), false)).collect::<Vec<_>>())
}
