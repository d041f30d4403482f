//! Four cells in two rows, two columns and two boxes cannot end with only two digits between them,
//! unless one is a clue: the digits could swap, and give a second solution. That holds even where a
//! corner has already lost one of the two.

use std::ops::ControlFlow::Continue;

use super::{deadly, found::Found};
use crate::{
    Candidate, Candidates, Cell, Cells, Digit, Technique, Unit,
    solver::{Board, Deadly, Pencilmarks, Proof, Step},
};

/// Sorts a rectangle after those of the graded search, which have every candidate in place.
const SIZE: usize = 4;

#[derive(Clone, Copy)]
struct Rectangle {
    corner: Cell,
    in_row: Cell,
    in_column: Cell,
    opposite: Cell,
}

impl Rectangle {
    fn from(board: &Board, corner: Cell) -> impl Iterator<Item = Self> {
        let square = board.geometry().units_of(corner)[0];
        (board.geometry().cells() - board.peers(corner) - corner).filter_map(move |opposite| {
            let in_two_boxes = !(board.peers(opposite) & square).is_empty();
            in_two_boxes.then_some(Self {
                corner,
                in_row: Cell::new(corner.row(), opposite.column())?,
                in_column: Cell::new(opposite.row(), corner.column())?,
                opposite,
            })
        })
    }

    fn ends(self) -> Cells {
        Cells::from(self.corner) | self.opposite
    }

    fn sides(self) -> Cells {
        Cells::from(self.in_row) | self.in_column
    }

    fn cells(self) -> Cells {
        self.ends() | self.sides()
    }

    /// Whether the digit has no other place in the line.
    fn confines(self, board: &Board, digit: Digit, line: Unit) -> bool {
        (board.places(digit) & line).within(self.cells())
    }
}

/// Each rectangle whose corner has two candidates, with the digit that its ends could take and the
/// other, that its sides could.
fn threats(board: &Board) -> Vec<(Rectangle, Digit, Digit)> {
    let mut threats = Vec::new();
    for corner in board.pairs() {
        let digits = board.candidates(corner);
        for (own, other) in digits.flat_map(|own| (digits - own).map(move |other| (own, other))) {
            let fits = |shape: &Rectangle| {
                shape.ends().within(board.places(own)) && shape.sides().within(board.places(other))
            };
            let shapes = Rectangle::from(board, corner).filter(fits);
            threats.extend(shapes.map(|shape| (shape, own, other)));
        }
    }
    threats
}

/// Unique rectangles of types 1 to 5, and type 6: two opposite corners have only the pair, and one
/// of its digits is confined to the rectangle in two parallel lines. The other corners lose it.
pub fn unique(board: &Board, found: &mut Found) {
    for (shape, own, other) in threats(board) {
        let (cells, digits) = (shape.cells(), Candidates::from(own) | other);
        let pattern = Deadly {
            cells,
            pair: Some(digits),
            extras: board.list(cells, Candidates::ALL - digits),
        };
        let technique = Technique::UniqueRectangle;
        let _ = deadly::conclude(
            technique,
            technique.rating(),
            board,
            &pattern,
            &mut |step| {
                found.keep(Step { size: SIZE, ..step });
                Continue(())
            },
        );
        let lines = |kind: usize| {
            [shape.in_row, shape.in_column].map(|side| board.geometry().units_of(side)[kind])
        };
        let confines = |lines: &[Unit; 2]| lines.iter().all(|&l| shape.confines(board, other, l));
        if board.candidates(shape.opposite) == digits
            && let Some([_, line]) = [lines(1), lines(2)].into_iter().find(confines)
        {
            found.add(board.list(shape.sides(), other.into()), SIZE, || {
                Proof::Rectangle([
                    (shape.in_row.with(other), None),
                    (shape.corner.with(own), None),
                    (shape.opposite.with(own), None),
                    (shape.in_column.with(other), Some(line)),
                ])
            });
        }
    }
}

/// Hidden rectangle: across from a corner with only the pair, one of its digits is confined to the
/// rectangle in both lines. That opposite corner loses the other digit.
pub fn hidden(board: &Board, found: &mut Found) {
    for (shape, own, other) in threats(board) {
        let [row, column] = [1, 2].map(|kind| board.geometry().units_of(shape.opposite)[kind]);
        if shape.confines(board, other, row) && shape.confines(board, other, column) {
            let victim = shape.opposite.with(own);
            let missing = (shape.cells() - (board.places(own) & board.places(other))).len();
            found.add(vec![victim], SIZE + missing, || {
                Proof::Rectangle([
                    (victim, None),
                    (shape.in_column.with(other), Some(row)),
                    (shape.in_row.with(other), Some(column)),
                    (shape.corner.with(own), None),
                ])
            });
        }
    }
}

/// Avoidable rectangle: the player has filled three corners, and the fourth must not complete the
/// pattern. Or two, and the others have one extra candidate between them, which one must take.
pub fn avoidable(marks: &Pencilmarks, found: &mut Found) {
    let board = &marks.board;
    for shape in (board.grid().filled() - marks.clues).flat_map(|cell| Rectangle::from(board, cell))
    {
        let (Some(own), Some(other)) = (
            marks.placed(shape.corner),
            { shape.sides() }.find_map(|side| marks.placed(side)),
        ) else {
            continue;
        };
        let mut completion: Vec<Candidate> = shape.sides().map(|side| side.with(other)).collect();
        completion.retain(|at| marks.placed(at.cell) != Some(other));
        completion.push(shape.opposite.with(own));
        if !(completion.iter()).all(|at| board.candidates(at.cell).contains(at.digit)) {
            continue;
        }
        let open = shape.cells() & board.open();
        let extras = |at: &Candidate| board.candidates(at.cell) - at.digit;
        let remove = match &completion[..] {
            [last] => vec![*last],
            [first, second] if extras(first) == extras(second) && extras(first).len() == 1 => {
                board.list(board.common_peers(open), extras(first))
            }
            _ => continue,
        };
        found.add(remove, completion.len(), || Proof::Avoidable {
            placed: shape.cells() - open,
            completion,
        });
    }
}
