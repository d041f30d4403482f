//! Links and imports.

use midend::{Deal, Engine};
use play::Rng;
use sudoku::{
    Sudoku, Technique,
    engine::{Answer, BadPuzzle, Order, Query},
    solver::Flaw,
};

const P: &str = "060038009000100006000000700907801060010050070030409108001000000700003000400590020";

fn open(cells: &str, practice: Option<Technique>) -> Result<Deal, BadPuzzle> {
    let cells = cells.to_owned();
    Sudoku::deal(&Order::Link { cells, practice }, &mut Rng::new(0))
}

#[test]
fn a_bad_link_is_refused_with_its_cause() {
    let puzzle: sudoku::Puzzle = open(P, None).unwrap().puzzle.parse().unwrap();
    for (cells, cause) in [
        (P[1..].to_owned(), BadPuzzle::CellCount(80)),
        (P.replacen('0', "é", 1), BadPuzzle::Character('é')),
        (P.replacen('0', "2", 1), BadPuzzle::Flaw(Flaw::NoSolution)),
        (puzzle.solution().to_string(), BadPuzzle::AlreadySolved),
    ] {
        assert_eq!(open(&cells, None), Err(cause));
    }
}

#[test]
fn a_practice_link_starts_at_its_technique_if_the_puzzle_needs_it() {
    assert!(!open(P, Some(Technique::XyWing)).unwrap().moves.is_empty());
    assert_eq!(open(P, Some(Technique::Jellyfish)), open(P, None));
}

#[test]
fn an_import_past_its_last_puzzle_looks_at_the_last() {
    let bytes = format!("{P}\n{}", P.replacen('0', "2", 1)).into_bytes();
    let Answer::Import(found) = Sudoku::answer(&Query::Import { bytes, index: 7 }) else {
        panic!("an import");
    };
    let found = found.unwrap();
    assert_eq!((found.index, found.count), (1, 2));
    assert_eq!(found.puzzle, Err(BadPuzzle::Flaw(Flaw::NoSolution)));
}
