//! What a hint draws on the board.

use std::fmt::Write;

use serde::{Deserialize, Serialize};
use sudoku::{Candidate, Cell, Cells, Digit, Link, Unit};

/// How a cell or a candidate is picked out.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Ink {
    /// Where to look.
    Area,
    Evidence,
    /// A pivot or an end; in a chain, a candidate that is supposed false.
    Special,
    /// A candidate to remove, or a cell with a mistake.
    Wrong,
    Answer,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Mark {
    pub cell: Cell,
    /// `None` for the whole cell.
    pub digit: Option<Digit>,
    pub ink: Ink,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Picture {
    /// Whether the argument needs every cell's candidates on the board.
    pub shows_candidates: bool,
    /// A later mark of a candidate replaces an earlier one.
    pub marks: Vec<Mark>,
    /// The solid lines and the dashed ones, as SVG paths on a board 900 wide.
    pub lines: [String; 2],
}

type Point = (f32, f32);

impl Picture {
    pub(super) fn shade(&mut self, cells: Cells, ink: Ink) {
        let digit = None;
        self.marks
            .extend(cells.map(|cell| Mark { cell, digit, ink }));
    }

    pub(super) fn shade_units(&mut self, units: &[Unit]) {
        for unit in units {
            self.shade(unit.cells(), Ink::Area);
        }
    }

    pub(super) fn mark(&mut self, cells: Cells, digit: Digit, ink: Ink) {
        let digit = Some(digit);
        self.marks
            .extend(cells.map(|cell| Mark { cell, digit, ink }));
    }

    pub(super) fn mark_all(&mut self, candidates: &[Candidate], ink: Ink) {
        for at in candidates {
            self.mark(at.cell.into(), at.digit, ink);
        }
    }

    /// A dashed line from a digit, along its row or column, into a cell that it rules out.
    pub(super) fn ray(&mut self, from: Cell, to: Cell) {
        if from.row() == to.row() || from.column() == to.column() {
            let (from, to) = (centre(from), centre(to));
            let (start, end) = (towards(from, to, 50.0), towards(to, from, 50.0));
            self.trace(false, &[('M', start), ('L', end)]);
        }
    }

    /// An arrow between the nearest candidates of two nodes. It bows, to miss those in between.
    pub(super) fn link(&mut self, link: Link) {
        let mut ends = Vec::new();
        for from in link.from.cells {
            for to in link.to.cells - from {
                ends.push((spot(from, link.from.digit), spot(to, link.to.digit)));
            }
        }
        let length = |&(from, to): &(Point, Point)| distance(from, to) as u32;
        let Some((from, to)) = ends.into_iter().min_by_key(length) else {
            return;
        };
        let middle = ((from.0 + to.0) / 2.0, (from.1 + to.1) / 2.0);
        let bow = (distance(from, to) / 6.0).min(44.0);
        let from_centre = |point: &Point| distance(*point, (450.0, 450.0)) as u32;
        let bend =
            std::cmp::min_by_key(aside(middle, to, bow), aside(middle, to, -bow), from_centre);
        let (start, tip) = (towards(from, bend, 17.0), towards(to, bend, 19.0));
        self.trace(link.strong, &[('M', start), ('Q', bend), (' ', tip)]);
        let base = towards(tip, bend, 12.0);
        let (left, right) = (aside(base, tip, 7.0), aside(base, tip, -7.0));
        self.trace(true, &[('M', left), ('L', tip), ('L', right)]);
    }

    fn trace(&mut self, solid: bool, path: &[(char, Point)]) {
        let line = &mut self.lines[usize::from(!solid)];
        for (command, (x, y)) in path {
            // Writing to a string cannot fail.
            let _ = write!(line, "{command}{} {}", *x as i32, *y as i32);
        }
    }
}

fn centre(cell: Cell) -> Point {
    let middle = |line: u8| f32::from(line) * 100.0 + 50.0;
    (middle(cell.column()), middle(cell.row()))
}

/// Where a candidate is written.
fn spot(cell: Cell, digit: Digit) -> Point {
    let ((x, y), index) = (centre(cell), digit.get() - 1);
    let offset = |third: u8| f32::from(third) * 30.0 - 30.0;
    (x + offset(index % 3), y + offset(index / 3))
}

fn distance(a: Point, b: Point) -> f32 {
    ((a.0 - b.0) * (a.0 - b.0) + (a.1 - b.1) * (a.1 - b.1)).sqrt()
}

fn towards(from: Point, to: Point, length: f32) -> Point {
    let share = length / distance(from, to);
    (
        from.0 + (to.0 - from.0) * share,
        from.1 + (to.1 - from.1) * share,
    )
}

/// The point `length` to the side of `from`, for one who faces `to`.
fn aside(from: Point, to: Point, length: f32) -> Point {
    let ahead = towards(from, to, length);
    (from.0 - (ahead.1 - from.1), from.1 + (ahead.0 - from.0))
}
