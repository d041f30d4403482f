//! Why a link or an import is not a puzzle.

use sudoku::{
    engine::BadPuzzle,
    formats::{Caveat, Problem, ReadError},
    solver::Flaw,
};

use super::chips;
use crate::platform::text::t;

pub fn bad_puzzle(problem: BadPuzzle) -> String {
    match problem {
        BadPuzzle::CellCount(cells) => t!(sudoku.link.cells, cells = cells),
        BadPuzzle::Character(stray) => t!(sudoku.link.character, character = stray),
        BadPuzzle::Flaw(Flaw::Conflict(first, second)) => {
            let (first, second) = (chips::spoken_cell(first), chips::spoken_cell(second));
            t!(sudoku.flaw.conflict, first = first, second = second)
        }
        BadPuzzle::Flaw(Flaw::SeveralSolutions) => t!(sudoku.flaw.several),
        BadPuzzle::Flaw(Flaw::NoSolution) => t!(sudoku.flaw.none),
        BadPuzzle::AlreadySolved => t!(sudoku.flaw.full),
    }
}

pub fn unreadable(ReadError { line, problem }: ReadError) -> String {
    match problem {
        Problem::CellCount(cells) => t!(sudoku.import.cells, line = line, cells = cells),
        Problem::RowCount(rows) => t!(sudoku.import.rows, line = line, rows = rows),
        Problem::Character(stray) => t!(sudoku.import.character, line = line, character = stray),
        Problem::Field(field) => t!(sudoku.import.field, line = line, field = field),
        Problem::Misaligned => t!(sudoku.import.misaligned, line = line),
        Problem::Label => t!(sudoku.import.label, line = line),
        Problem::Size(side) => t!(sudoku.import.size, line = line, side = side),
        Problem::Killer => t!(sudoku.import.killer, line = line),
        Problem::Jigsaw => t!(sudoku.import.jigsaw, line = line),
        Problem::Diagonal => t!(sudoku.import.diagonal, line = line),
        Problem::Seed => t!(sudoku.import.seed, line = line),
        Problem::TooLarge => t!(import.too_large),
        Problem::NoPuzzle => t!(sudoku.import.nothing),
    }
}

pub fn caveat(caveat: Caveat) -> String {
    match caveat {
        Caveat::MovesLeftOut => t!(sudoku.import.moves_left_out),
        Caveat::CandidatesOnly => t!(sudoku.import.candidates_only),
    }
}
