//! Reads the board's things back out of a line, by their names in its template.

use play::Value;
use sudoku::{
    Candidate, Candidates, Cell, Cells, Digit, Node, Unit,
    explain::{Chip, Ink, Line},
    solver::DeadEnd,
};

/// Each method panics if the line has no such value.
#[derive(Clone, Copy)]
pub struct Said<'a>(pub &'a Line);

impl<'a> Said<'a> {
    pub fn chip(self, name: &str) -> &'a Chip {
        match self.0.get(name) {
            Some(Value::Chip(chip)) => chip,
            _ => panic!("no chip {name} in {:?}", self.0),
        }
    }

    pub fn cells(self, name: &str) -> Cells {
        match *self.chip(name) {
            Chip::Place(cells, _) | Chip::AllCells(cells, _) | Chip::AnyCell(cells, _) => cells,
            ref other => panic!("{other:?}"),
        }
    }

    pub fn cell(self, name: &str) -> Cell {
        self.cells(name).single().unwrap()
    }

    pub fn digit(self, name: &str) -> Digit {
        match *self.chip(name) {
            Chip::Digit(digit, _) => digit,
            ref other => panic!("{other:?}"),
        }
    }

    /// The ink of its `digit`.
    pub fn ink(self) -> Ink {
        match *self.chip("digit") {
            Chip::Digit(_, ink) => ink,
            ref other => panic!("{other:?}"),
        }
    }

    pub fn digits(self) -> Candidates {
        match *self.chip("digits") {
            Chip::AllDigits(digits, _) | Chip::AnyDigit(digits, _) => digits,
            ref other => panic!("{other:?}"),
        }
    }

    pub fn coloured(self, name: &str) -> Candidate {
        match *self.chip(name) {
            Chip::Coloured(at, _) => at,
            ref other => panic!("{other:?}"),
        }
    }

    pub fn candidates(self) -> &'a [Candidate] {
        match self.chip("candidates") {
            Chip::Candidates(all, _) => all,
            other => panic!("{other:?}"),
        }
    }

    pub fn unit(self) -> Option<Unit> {
        match self.0.get("unit")? {
            Value::Chip(Chip::Unit(unit)) => Some(*unit),
            other => panic!("{other:?}"),
        }
    }

    pub fn node(self, cells: &str, digit: &str) -> Node {
        Node {
            cells: self.cells(cells),
            digit: self.digit(digit),
        }
    }

    /// Its `digit` in its `cell`.
    pub fn at(self) -> Candidate {
        Candidate {
            cell: self.cell("cell"),
            digit: self.digit("digit"),
        }
    }

    /// The dead end that it names, itself or in its `end`.
    pub fn dead_end(self) -> DeadEnd {
        match (self.0.get("end"), self.unit()) {
            (Some(Value::Line(end)), _) => Said(end).dead_end(),
            (_, Some(unit)) => DeadEnd::NoPlace(unit, self.digit("digit")),
            (_, None) => DeadEnd::NoDigit(self.cell("cell")),
        }
    }
}
