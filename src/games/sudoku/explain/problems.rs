//! Why a link or an import is not a puzzle.

use sudoku::{
    BadGeometry, BadId,
    engine::BadPuzzle,
    formats::{Caveat, Problem, ReadError},
    solver::Flaw,
};

use super::{chips, kind};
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
        BadPuzzle::Flaw(Flaw::Undecided) => t!(sudoku.flaw.undecided),
        BadPuzzle::Id(cause) => bad_id(cause),
        BadPuzzle::AlreadySolved => t!(sudoku.flaw.full),
    }
}

pub fn bad_id(cause: BadId) -> String {
    match cause {
        BadId::Parameters => t!(sudoku.id.parameters),
        BadId::Seed => t!(sudoku.id.seed),
        BadId::Size(side) => t!(sudoku.id.size, side = side),
        BadId::SmallKind(which, side) => t!(sudoku.id.kind_size, kind = kind(which), side = side),
        BadId::Mixed(one, other) => t!(sudoku.id.mixed, one = kind(one), other = kind(other)),
        BadId::Character(stray) => t!(sudoku.id.character, character = stray),
        BadId::CellCount { found, wanted } => t!(sudoku.id.cells, found = found, wanted = wanted),
        BadId::Clue(cell) => t!(sudoku.id.clue, cell = chips::spoken_cell(cell)),
        BadId::Borders => t!(sudoku.id.borders),
        BadId::Geometry(cause) => bad_geometry(cause),
    }
}

fn bad_geometry(cause: BadGeometry) -> String {
    let name = chips::spoken_cell;
    match cause {
        BadGeometry::Region(cell) => t!(sudoku.id.region, cell = name(cell)),
        BadGeometry::Overlap(cell) => t!(sudoku.id.overlap, cell = name(cell)),
        BadGeometry::Uncaged(cell) => t!(sudoku.id.uncaged, cell = name(cell)),
        BadGeometry::Scattered(cell) => t!(sudoku.id.scattered, cell = name(cell)),
        BadGeometry::Unreachable(cell) => t!(sudoku.id.unreachable, cell = name(cell)),
        BadGeometry::Total(total) => t!(sudoku.id.total, total = total),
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
