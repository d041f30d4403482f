//! Boards sketched for the techniques' tests. `"11:12"` is row 1, column 1 with candidates 1 and 2.

use super::graded;
use crate::{
    Candidate, Candidates, Cell, Cells, Digit, Geometry, Grid, Technique, Unit,
    solver::{Board, Proof, Step},
};

fn cell(text: &str) -> Cell {
    Cell::new(text.as_bytes()[0] - b'1', text.as_bytes()[1] - b'1').unwrap()
}

pub fn cells(text: &str) -> Cells {
    text.split_whitespace()
        .fold(Cells::NONE, |all, at| all | cell(at))
}

pub fn row(number: usize) -> Unit {
    Geometry::classic().rows()[number]
}

pub fn column(number: usize) -> Unit {
    Geometry::classic().columns()[number]
}

pub fn square(number: usize) -> Unit {
    Geometry::classic().boxes()[number]
}

pub fn digit(digit: u8) -> Digit {
    Digit::new(digit).unwrap()
}

/// An empty board where the cells named have only the candidates named.
pub fn board(text: &str) -> Board {
    let mut board = Board::new(Geometry::classic(), &Grid::default());
    for item in text.split_whitespace() {
        for absent in Digit::all().filter(|d| !item[3..].contains(&d.to_string())) {
            board.remove(cell(item).with(absent));
        }
    }
    board
}

/// An empty board where each digit has only the places named within its unit.
pub fn confined(limits: &[(u8, Unit, &str)]) -> Board {
    let mut board = board("");
    for &(number, unit, places) in limits {
        (unit.cells() - cells(places)).for_each(|cell| board.remove(cell.with(digit(number))));
    }
    board
}

pub fn text(candidates: impl IntoIterator<Item = Candidate>) -> String {
    let write =
        |at: Candidate| format!("{}{}:{}", at.cell.row() + 1, at.cell.column() + 1, at.digit);
    let mut items: Vec<_> = candidates.into_iter().map(write).collect();
    items.sort();
    items.join(" ")
}

/// The technique's step, which must remove exactly those candidates.
#[track_caller]
pub fn removes(technique: Technique, board: &Board, expected: &str) -> Step {
    let step = graded::find(technique, board).expect("a step");
    assert_eq!(text(step.remove.clone()), expected);
    step
}

pub fn finds_nothing(technique: Technique, board: &Board) -> bool {
    graded::find(technique, board).is_none()
}

/// The area, the cells and the digits of a step's pattern.
pub fn parts(step: &Step) -> (Cells, Cells, Candidates) {
    let Proof::Pattern(pattern) = &step.proof else {
        panic!("{step:?}")
    };
    pattern.parts()
}

pub fn area(step: &Step) -> Cells {
    parts(step).0
}
