use super::{board::Board, search, step::Step};
use crate::{Candidate, Candidates, Cell, Cells, Digit, Grid, Position};

/// A position as the techniques see it: its candidates, and which of its digits are clues.
#[derive(Clone)]
pub struct Pencilmarks {
    pub(crate) board: Board,
    /// The digit of each filled cell. What it has for an empty cell is never read.
    pub(crate) digits: Grid,
    pub(crate) clues: Cells,
}

impl Pencilmarks {
    /// Clues, with every candidate that they leave.
    pub fn new(clues: &Grid) -> Self {
        Self::in_play(clues, Cells::NONE, &[])
    }

    /// A grid in which the `placed` digits are not clues, and the `struck` candidates are gone.
    pub(crate) fn in_play(grid: &Grid, placed: Cells, struck: &[Candidate]) -> Self {
        Self {
            board: Board::without(grid, struck),
            digits: *grid,
            clues: grid.filled() - placed,
        }
    }

    /// A grid of candidates. A lone digit counts as a clue, unless a peer still has it too.
    pub(crate) fn from_candidates(candidates: &[Candidates; 81]) -> Self {
        let (mut grid, mut struck) = (Grid::default(), Vec::new());
        for (cell, &digits) in Cell::all().zip(candidates) {
            let is_alone =
                |&digit: &Digit| !cell.peers().any(|p| candidates[p.index()].contains(digit));
            grid.set(cell, digits.single().filter(is_alone));
            struck.extend((Candidates::ALL - digits).map(|digit| cell.with(digit)));
        }
        Self::in_play(&grid, Cells::NONE, &struck)
    }

    pub fn clues(&self) -> Grid {
        self.digits.only(self.clues)
    }

    /// The clues, and the digits placed since.
    pub fn grid(&self) -> Grid {
        self.digits.only(Cells::ALL - self.board.open())
    }

    /// The candidates that are gone although no digit on the board rules them out.
    pub fn struck(&self) -> Vec<Candidate> {
        let mut struck = Board::new(&self.grid()).list(Cells::ALL, Candidates::ALL);
        struck.retain(|at| !self.board.candidates(at.cell).contains(at.digit));
        struck
    }

    pub fn is_solved(&self) -> bool {
        self.board.open().is_empty()
    }

    /// Whether the candidates hold a solution.
    pub fn is_solvable(&self) -> bool {
        let grid = self.grid();
        let mut places = [Cells::NONE; 9];
        for digit in Digit::all() {
            let written = Cells::matching(&|cell| grid.get(cell) == Some(digit));
            places[digit.index()] = self.board.places(digit) | written;
        }
        grid.conflicts().is_empty() && search::is_solvable(&places)
    }

    pub fn apply(&mut self, step: &Step) {
        self.board.apply(step);
        if let Some(at) = step.place {
            self.digits.set(at.cell, Some(at.digit));
        }
    }

    /// The digit that the player has put in a cell.
    pub(super) fn placed(&self, cell: Cell) -> Option<Digit> {
        let is_placed = !(self.board.open() | self.clues).contains(cell);
        self.digits.get(cell).filter(|_| is_placed)
    }
}

impl From<&Position> for Pencilmarks {
    fn from(position: &Position) -> Self {
        Self::in_play(&position.grid, position.placed, &position.struck)
    }
}
