//! Why a link or an import is not a puzzle.

use sudoku::{BadGeometry, BadId, engine::BadPuzzle, formats::Misread, solver::Flaw};

use super::{chips, kind};
use crate::{platform::text::t, ui::import};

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

fn bad_id(cause: BadId) -> String {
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

/// Why a text is no Sudoku.
pub fn unreadable(cause: Misread, line: u32) -> String {
    match cause {
        Misread::CellCount(cells) => t!(sudoku.import.cells, line = line, cells = cells),
        Misread::RowCount(rows) => t!(sudoku.import.rows, line = line, rows = rows),
        Misread::Character(stray) => t!(sudoku.import.character, line = line, character = stray),
        Misread::Field(field) => t!(sudoku.import.field, line = line, field = field),
        Misread::Misaligned => t!(sudoku.import.misaligned, line = line),
        Misread::Label => t!(sudoku.import.label, line = line),
        Misread::NoPuzzle => t!(sudoku.import.nothing),
        Misread::Id(cause) => bad_id(cause),
        Misread::Rule(rule) => t!(sudoku.import.rule, rule = rule),
        Misread::Link => t!(sudoku.import.link),
        Misread::Unreadable(cause) => import::unreadable(cause),
    }
}
