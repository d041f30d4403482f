//! Sudoku in the player's language.

pub mod chips;
mod markup;
mod narrator;
mod problems;
mod techniques;

use sudoku::{Cell, Kind, Level, Puzzle};

pub use markup::{colour, link_from, link_kind, markup, switched};
pub use narrator::SudokuNarrator;
pub use problems::{bad_puzzle, unreadable};
pub use techniques::technique;

use crate::platform::text::t;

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

pub fn kind(kind: Kind) -> String {
    match kind {
        Kind::Classic => t!(sudoku.kind.classic),
        Kind::Four => t!(sudoku.kind.four),
        Kind::Six => t!(sudoku.kind.six),
        Kind::X => t!(sudoku.kind.x),
        Kind::Jigsaw => t!(sudoku.kind.jigsaw),
        Kind::Killer => t!(sudoku.kind.killer),
    }
}

/// "Killer · Hard". The classic kind goes without saying, and so does the level of a kind that has one.
pub fn kind_and_level(which: Kind, how_hard: Level) -> String {
    match which {
        Kind::Classic => level(how_hard),
        _ if which.levels() == [how_hard] => kind(which),
        _ => [kind(which), level(how_hard)].join(" · "),
    }
}

pub fn grade(puzzle: &Puzzle) -> String {
    kind_and_level(puzzle.kind(), puzzle.level())
}
