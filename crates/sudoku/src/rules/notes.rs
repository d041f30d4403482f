//! What the app's input needs to know of how the notes came about.

use super::{Change, Move, Sudoku};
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

    /// Whether any move but a mark is in force.
    pub(crate) fn has_writing(&self) -> bool {
        self.written > 0
    }

    /// Whether a candidate was pencilled in by hand, with nothing done outside `cells` since.
    pub(crate) fn was_just_pencilled(&self, at: Candidate, cells: Cells) -> bool {
        let is_by_hand_there = |change: &&Change| {
            let is_by_hand = change.squares.len() == 1 || matches!(change.action, Move::Several(_));
            is_by_hand && change.squares.iter().all(|&(cell, _)| cells.contains(cell))
        };
        let changes = self.writing().take_while(is_by_hand_there);
        let mut earlier = changes.flat_map(|change| &change.squares);
        let unwritten =
            earlier.find(|(cell, old)| *cell == at.cell && !old.notes.contains(at.digit));
        self.candidates(at.cell).contains(at.digit)
            && unwritten.is_some_and(|(_, old)| old.excluded() == self.square(at.cell).excluded())
    }
}
