//! What a line can hold, and the characters that it is written in.

use super::Caveat;
use crate::{Cell, Digit, Grid};

/// A row of a grid that is written over several lines.
#[derive(Clone, Copy, Default)]
pub struct Row {
    /// 0 for an empty cell, and for one that lists candidates.
    pub digits: [u8; 9],
    pub has_candidates: bool,
    /// Whether it marks a digit as the player's, which SadMan does with a `u`.
    pub has_moves: bool,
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

pub enum Line {
    Empty,
    /// A border or a comment, which may stand anywhere.
    Decoration,
    /// A title, a header or other prose.
    Text,
    Row(Row),
    Puzzles(Vec<Clues>),
}

pub type Clues = (Grid, Option<Caveat>);

pub fn is_cell(c: char) -> bool {
    matches!(c, '0'..='9' | '.' | '_' | '-' | '*' | 'x' | 'X' | '?')
}

pub fn is_separator(c: char) -> bool {
    is_among(c, b" \t|!,;:/+=\"'`[](){}")
}

pub fn is_among(c: char, ascii: &[u8]) -> bool {
    ascii.iter().any(|&byte| char::from(byte) == c)
}

pub fn value(c: char) -> u8 {
    if c.is_ascii_digit() {
        c as u8 - b'0'
    } else {
        0
    }
}

pub fn trim<'a>(mut text: &'a [char], drop: &dyn Fn(char) -> bool) -> &'a [char] {
    while let [first, rest @ ..] = text
        && drop(*first)
    {
        text = rest;
    }
    while let [rest @ .., last] = text
        && drop(*last)
    {
        text = rest;
    }
    text
}

pub fn trimmed(text: &[char]) -> &[char] {
    trim(text, &|c| c == ' ' || c == '\t')
}

pub fn split<'a>(text: &'a [char], at: &dyn Fn(char) -> bool) -> Vec<&'a [char]> {
    text.split(|&c| at(c)).collect()
}

pub fn count(text: &[char], test: &dyn Fn(char) -> bool) -> usize {
    text.iter().filter(|&&c| test(c)).count()
}

pub fn grid(cells: &[char]) -> Grid {
    let mut grid = Grid::default();
    for (cell, &c) in Cell::all().zip(cells) {
        grid.set(cell, Digit::new(value(c)));
    }
    grid
}

/// Adds to the puzzles of one line. Collections often give the solution beside the puzzle.
pub fn add_puzzle(found: &mut Vec<Clues>, next: Clues) {
    let solves = |full: &Grid, part: &Grid| full.filled().len() == 81 && part.is_part_of(full);
    match found.last_mut() {
        Some(last) if solves(&next.0, &last.0) => {}
        Some(last) if solves(&last.0, &next.0) => *last = next,
        _ => found.push(next),
    }
}
