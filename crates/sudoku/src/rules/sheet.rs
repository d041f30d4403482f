//! What is written on the board, and how each move changes it.

use crate::{Candidate, Candidates, Cell, Digit, Geometry, Grid, Puzzle};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Square {
    pub digit: Option<Digit>,
    /// Kept under a digit, to show again if that is erased.
    pub notes: Candidates,
    /// Notes put away because a peer holds the digit. They return when it goes.
    tidied: Candidates,
    /// Notes that the player took out.
    pub struck: Candidates,
    /// Candidates that a hint took out.
    ruled_out: Candidates,
    /// How many moves were in force, marks aside, when the square became wrong, or 0 while it is not.
    pub wrong_since: u32,
}

impl Square {
    pub fn excluded(&self) -> Candidates {
        self.struck | self.ruled_out
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sheet {
    geometry: Geometry,
    pub squares: [Square; 81],
}

impl Sheet {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (geometry, clues) = (puzzle.geometry.clone(), puzzle.clues());
        let squares = [Square::default(); 81];
        let mut sheet = Self { geometry, squares };
        Cell::all().for_each(|cell| sheet.at(cell).digit = clues.get(cell));
        sheet
    }

    pub fn at(&mut self, cell: Cell) -> &mut Square {
        &mut self.squares[cell.index()]
    }

    /// Exchanges some squares with those on the board.
    pub fn swap(&mut self, squares: &mut [(Cell, Square)]) {
        for (cell, square) in squares {
            std::mem::swap(self.at(*cell), square);
        }
    }

    pub fn grid(&self) -> Grid {
        let mut grid = Grid::default();
        Cell::all().for_each(|cell| grid.set(cell, self.squares[cell.index()].digit));
        grid
    }

    /// The digits that no peer holds.
    pub fn legal(&self, cell: Cell) -> Candidates {
        if !self.geometry.cells().contains(cell) {
            return Candidates::NONE;
        }
        let seen = self
            .geometry
            .peers(cell)
            .filter_map(|peer| self.squares[peer.index()].digit);
        seen.fold(self.geometry.digits(), |legal, digit| legal - digit)
    }

    pub fn put(&mut self, cell: Cell, digit: Digit, tidy: bool) {
        if self.at(cell).digit == Some(digit) {
            return;
        }
        self.lift(cell);
        self.at(cell).digit = Some(digit);
        // A conflicting digit is a slip, and must not cost the player any notes.
        if tidy && self.legal(cell).contains(digit) {
            for peer in self.geometry.peers(cell) {
                let square = self.at(peer);
                square.tidied |= square.notes & digit;
                square.notes -= digit;
            }
        }
    }

    pub fn erase(&mut self, cell: Cell) {
        if self.at(cell).digit.is_some() {
            return self.lift(cell);
        }
        let square = self.at(cell);
        if !(square.notes | square.struck).is_empty() {
            *square = Square {
                ruled_out: square.ruled_out,
                ..Square::default()
            };
        }
    }

    /// Takes out a cell's digit, and gives back the notes that were tidied for it.
    fn lift(&mut self, cell: Cell) {
        let Some(digit) = self.at(cell).digit.take() else {
            return;
        };
        for peer in self.geometry.peers(cell) {
            if self.at(peer).tidied.contains(digit) && self.legal(peer).contains(digit) {
                self.at(peer).tidied -= digit;
                self.at(peer).notes |= digit;
            }
        }
    }

    pub fn toggle_note(&mut self, cell: Cell, digit: Digit) {
        let square = self.at(cell);
        if square.notes.contains(digit) {
            square.notes -= digit;
            square.struck |= digit;
            // A cell with no notes says nothing, as after erasing them.
            if square.notes.is_empty() {
                square.struck = Candidates::NONE;
            }
        } else {
            square.notes |= digit;
            square.tidied -= digit;
            square.struck -= digit;
            square.ruled_out -= digit;
        }
    }

    pub fn fill_notes(&mut self, cell: Cell) {
        let (legal, digits) = (self.legal(cell), self.geometry.digits());
        let square = self.at(cell);
        let allowed = digits - square.excluded();
        (square.notes, square.tidied) = (allowed & legal, allowed - legal);
    }

    pub fn rule_out(&mut self, Candidate { cell, digit }: Candidate) {
        let square = self.at(cell);
        square.ruled_out |= digit;
        square.notes -= digit;
        square.tidied -= digit;
        if square.notes.is_empty() {
            self.fill_notes(cell);
        }
    }
}
