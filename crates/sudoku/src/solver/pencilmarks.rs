use super::{board::Board, search, step::Step};
use crate::{Candidate, Candidates, Cell, Cells, Digit, Geometry, Grid, Position, Setup};

/// A position as the techniques see it: its candidates, and which of its digits are clues.
#[derive(Clone)]
pub struct Pencilmarks {
    pub(crate) board: Board,
    /// The digit of each filled cell. What it has for an empty cell is never read.
    pub(crate) digits: Grid,
    pub(crate) clues: Cells,
}

impl Pencilmarks {
    /// Classic clues, with every candidate that they leave.
    pub fn new(clues: &Grid) -> Self {
        Self::in_play(clues, Cells::NONE, &[])
    }

    /// The same of any kind.
    pub fn of(setup: &Setup) -> Self {
        Self::on(&setup.geometry, &setup.clues, Cells::NONE, &[])
    }

    /// [`Pencilmarks::on`] the classic grid.
    pub(crate) fn in_play(grid: &Grid, placed: Cells, struck: &[Candidate]) -> Self {
        Self::on(Geometry::classic(), grid, placed, struck)
    }

    /// A grid in which the `placed` digits are not clues, and the `struck` candidates are gone.
    pub(crate) fn on(
        geometry: &Geometry,
        grid: &Grid,
        placed: Cells,
        struck: &[Candidate],
    ) -> Self {
        Self {
            board: Board::without(geometry, grid, struck),
            digits: *grid,
            clues: grid.filled() - placed,
        }
    }

    /// A grid of candidates. A lone digit counts as a clue, unless a peer still has it too.
    pub(crate) fn from_candidates(candidates: &[Candidates; 81]) -> Self {
        let (mut grid, mut struck) = (Grid::default(), Vec::new());
        for (cell, &digits) in Cell::all().zip(candidates) {
            let peers = Geometry::classic().peers(cell);
            let is_alone =
                |&digit: &Digit| !{ peers }.any(|p| candidates[p.index()].contains(digit));
            grid.set(cell, digits.single().filter(is_alone));
            struck.extend((Candidates::ALL - digits).map(|digit| cell.with(digit)));
        }
        Self::in_play(&grid, Cells::NONE, &struck)
    }

    pub fn setup(&self) -> Setup {
        let (geometry, clues) = (self.board.geometry().clone(), self.clues());
        Setup { geometry, clues }
    }

    pub fn clues(&self) -> Grid {
        self.digits.only(self.clues)
    }

    /// The clues, and the digits placed since.
    pub fn grid(&self) -> Grid {
        *self.board.grid()
    }

    /// The candidates that are gone although no digit on the board rules them out.
    pub fn struck(&self) -> Vec<Candidate> {
        let mut struck =
            Board::new(self.board.geometry(), &self.grid()).list(Cells::ALL, Candidates::ALL);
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
        let geometry = self.board.geometry();
        geometry.repeats(&grid).is_empty() && search::may_be_solvable(geometry, &places)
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
        Self::on(
            &position.geometry,
            &position.grid,
            position.placed,
            &position.struck,
        )
    }
}
