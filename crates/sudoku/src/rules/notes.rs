//! What the app's input needs to know of how the notes came about.

use super::Sudoku;
use crate::{Candidate, Candidates, Cell, Cells};

impl Sudoku {
    /// The digits that no peer of an empty cell holds, struck out or not.
    pub(crate) fn could_hold(&self, cell: Cell) -> Candidates {
        match self.digit(cell) {
            Some(_) => Candidates::NONE,
            None => self.sheet.legal(cell),
        }
    }

    /// The notes that the player has taken out of an empty cell.
    pub(crate) fn struck(&self, cell: Cell) -> Candidates {
        match self.digit(cell) {
            Some(_) => Candidates::NONE,
            None => self.square(cell).struck,
        }
    }

    /// Whether a candidate was pencilled in by hand, with nothing done outside `cells` since.
    pub(crate) fn was_just_pencilled(&self, at: Candidate, cells: Cells) -> bool {
        let changes = self.history[..self.in_force].iter().rev();
        let mut earlier = changes.map_while(|change| match change.squares[..] {
            [(cell, square)] if cells.contains(cell) => Some((cell, square)),
            _ => None,
        });
        let unwritten =
            earlier.find(|(cell, old)| *cell == at.cell && !old.notes.contains(at.digit));
        self.candidates(at.cell).contains(at.digit)
            && unwritten.is_some_and(|(_, old)| old.excluded() == self.square(at.cell).excluded())
    }
}
