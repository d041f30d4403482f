//! Sudoku in the player's language.

pub mod chips;
mod markup;
mod narrator;
mod problems;
mod techniques;

use sudoku::{Cell, Level, Puzzle, Rating};

pub use markup::{colour, link_from, link_kind, markup, switched};
pub use narrator::SudokuNarrator;
pub use problems::{bad_puzzle, caveat, unreadable};
pub use techniques::technique;

use crate::platform::text::{self, t};

/// "row 3, column 5".
pub fn cell(cell: Cell) -> String {
    t!(
        sudoku.cell.name,
        row = cell.row() + 1,
        column = cell.column() + 1
    )
}

pub fn level(level: Level) -> String {
    match level {
        Level::Easy => t!(sudoku.level.easy),
        Level::Medium => t!(sudoku.level.medium),
        Level::Hard => t!(sudoku.level.hard),
        Level::Expert => t!(sudoku.level.expert),
        Level::Master => t!(sudoku.level.master),
    }
}

pub fn rating(rating: Option<Rating>) -> String {
    match rating {
        Some(rating) => text::decimal(f64::from(rating.tenths()) / 10.0, 1),
        None => t!(sudoku.unrated),
    }
}

/// "Expert · 4.2".
pub fn grade(puzzle: &Puzzle) -> String {
    [level(puzzle.level()), rating(puzzle.grade().rating())].join(" · ")
}
