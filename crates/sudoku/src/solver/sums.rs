//! Cells that must add up to a total, and what their candidates can make of it.

use super::board::Board;
use crate::{Cage, Candidates, Cell, Cells, Unit, combinations};

/// Empty cells of a Killer whose total is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sum {
    pub cells: Cells,
    pub total: u8,
    pub source: Source,
}

/// How a total is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// It is what the cage's digits leave of its sum.
    Cage(Cage),
    /// The rule of 45: it is the difference between these units and the cages that have these cells.
    Units { units: Vec<Unit>, cages: Cells },
}

/// What follows from a total.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Upshot {
    /// There is one cell, which takes it.
    Digit,
    /// Of `all` its combinations, the candidates allow only the `fitting`. Other digits go.
    Combinations {
        all: Vec<Candidates>,
        fitting: Vec<Candidates>,
    },
    /// A cell loses the digits that would leave the other cells a rest which they cannot make.
    Rest,
    /// Each of the combinations that fit has the digit, so it leaves the cells that see its places.
    Needed(Vec<Candidates>),
}

impl Sum {
    pub(crate) fn of_cage(board: &Board, cage: Cage) -> Self {
        let written = board.grid().total(cage.cells - board.open());
        Self {
            cells: cage.cells & board.open(),
            total: cage.sum.saturating_sub(written as u8),
            source: Source::Cage(cage),
        }
    }

    /// The filled cells of its cage, if it is a cage's.
    pub(crate) fn written(&self) -> Cells {
        match self.source {
            Source::Cage(cage) => cage.cells - self.cells,
            Source::Units { .. } => Cells::NONE,
        }
    }

    /// How much there is to take in.
    pub(crate) fn size(&self) -> usize {
        match &self.source {
            Source::Cage(_) => self.cells.len(),
            Source::Units { units, .. } => self.cells.len() + units.len(),
        }
    }

    /// Whether its cells all see each other, and so hold different digits.
    pub(crate) fn is_distinct(&self, board: &Board) -> bool {
        { self.cells }.all(|cell| (self.cells - cell).within(board.peers(cell)))
    }

    /// The combinations that the candidates of distinct cells allow.
    pub(crate) fn fitting(&self, board: &Board) -> Vec<Candidates> {
        let mut layout = Layout::new(self.cells.map(|cell| board.candidates(cell)));
        let all = combinations(self.cells.len(), self.total, board.digits_in(self.cells));
        all.filter(|&digits| layout.takes(digits)).collect()
    }

    pub(crate) fn fit(&self, board: &Board) -> Fit {
        Fit::of(self.cells.map(|cell| board.candidates(cell)), self.total)
    }

    /// The digits of a cell with which the others can make the rest, where digits may repeat.
    pub(crate) fn usable(&self, board: &Board, cell: Cell) -> Candidates {
        let (mut places, mut usable) = ([Cells::NONE; 9], Candidates::NONE);
        (board.geometry().digits()).for_each(|it| places[it.index()] = board.places(it));
        for digit in board.candidates(cell) {
            let mut places = places;
            places[digit.index()] -= board.peers(cell);
            let rest = self.total.checked_sub(digit.get());
            if rest.is_some_and(|rest| can_make(board, self.cells - cell, rest, places)) {
                usable |= digit;
            }
        }
        usable
    }
}

fn can_make(board: &Board, mut cells: Cells, total: u8, places: [Cells; 9]) -> bool {
    let Some(cell) = cells
        .next()
        .filter(|_| usize::from(total) <= 9 * (cells.len() + 1))
    else {
        return total == 0;
    };
    board.candidates(cell).any(|digit| {
        let mut places = places;
        places[digit.index()] -= board.peers(cell);
        let is_free = digit.get() <= total && places[digit.index()].contains(cell);
        is_free && can_make(board, cells, total - digit.get(), places)
    })
}

/// What at most nine cells with different digits can hold, if they are to make a total.
pub struct Fit {
    pub by_cell: [Candidates; 9],
    /// The digits that some combination uses, and those that every one does.
    pub digits: Candidates,
    pub needed: Candidates,
}

impl Fit {
    pub fn of(candidates: impl Iterator<Item = Candidates>, total: u8) -> Self {
        let mut layout = Layout::new(candidates);
        let among = layout
            .cells
            .iter()
            .fold(Candidates::NONE, |all, &cell| all | cell);
        let (mut digits, mut needed) = (Candidates::NONE, among);
        for combination in combinations(layout.count, total, among) {
            if layout.takes(combination) {
                (digits, needed) = (digits | combination, needed & combination);
            }
        }
        Self {
            by_cell: layout.used,
            digits,
            needed: needed & digits,
        }
    }
}

/// Deals the digits of a combination to cells, in every way that their candidates allow.
struct Layout {
    cells: [Candidates; 9],
    count: usize,
    /// By cell, the digits that it has in some whole layout.
    used: [Candidates; 9],
    /// By set of digits: whether the last cells can take it, once that is known. So nine cells cost
    /// 512 steps, and not the 362,880 orders of their digits.
    known: [Option<bool>; 512],
}

impl Layout {
    fn new(candidates: impl Iterator<Item = Candidates>) -> Self {
        let (mut cells, mut count) = ([Candidates::NONE; 9], 0);
        for (cell, digits) in cells.iter_mut().zip(candidates) {
            (*cell, count) = (digits, count + 1);
        }
        Self {
            cells,
            count,
            used: [Candidates::NONE; 9],
            known: [None; 512],
        }
    }

    /// Whether the last cells can hold these digits, one each.
    fn takes(&mut self, digits: Candidates) -> bool {
        if digits.is_empty() {
            return true;
        }
        if let Some(known) = self.known[usize::from(digits.0)] {
            return known;
        }
        let (index, mut takes) = (self.count - digits.len(), false);
        for digit in digits & self.cells[index] {
            if self.takes(digits - digit) {
                self.used[index] |= digit;
                takes = true;
            }
        }
        self.known[usize::from(digits.0)] = Some(takes);
        takes
    }
}
