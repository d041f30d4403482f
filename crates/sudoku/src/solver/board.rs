use super::step::Step;
use crate::{Candidate, Candidates, Cell, Cells, Digit, Geometry, Grid, Position, Unit};

/// The candidates that logic has not yet ruled out, by cell and by digit.
#[derive(Clone)]
pub(crate) struct Board {
    geometry: Geometry,
    /// The digits of the cells that are not open.
    grid: Grid,
    candidates: [Candidates; 81],
    places: [Cells; 9],
    open: Cells,
}

impl Board {
    pub fn new(geometry: &Geometry, grid: &Grid) -> Self {
        let mut board = Self {
            geometry: geometry.clone(),
            grid: *grid,
            candidates: [Candidates::NONE; 81],
            places: [Cells::ALL; 9],
            open: geometry.cells(),
        };
        for cell in Cell::all() {
            if let Some(digit) = grid.get(cell) {
                board.places[digit.index()] -= geometry.peers(cell);
                board.open -= cell;
            }
        }
        board.places[geometry.side().into()..].fill(Cells::NONE);
        for digit in Digit::all() {
            board.places[digit.index()] = board.places(digit) & board.open;
            for cell in board.places(digit) {
                board.candidates[cell.index()] |= digit;
            }
        }
        board
    }

    /// A grid's board, without the candidates that are `struck`.
    pub fn without(geometry: &Geometry, grid: &Grid, struck: &[Candidate]) -> Self {
        let mut board = Self::new(geometry, grid);
        struck.iter().for_each(|&at| board.remove(at));
        board
    }

    #[inline]
    pub fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    #[inline]
    pub fn units(&self) -> impl Iterator<Item = Unit> {
        self.geometry.units().iter().copied()
    }

    #[inline]
    pub fn units_of(&self, cell: Cell) -> impl Iterator<Item = Unit> {
        self.geometry.units_of(cell).iter().copied()
    }

    #[inline]
    pub fn peers(&self, cell: Cell) -> Cells {
        self.geometry.peers(cell)
    }

    pub fn common_peers(&self, cells: Cells) -> Cells {
        self.geometry.common_peers(cells)
    }

    pub fn all_peers(&self, cells: Cells) -> Cells {
        self.geometry.all_peers(cells)
    }

    pub fn shared_units(&self, cells: Cells) -> impl Iterator<Item = Unit> {
        self.geometry.shared_units(cells)
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The empty cells.
    #[inline]
    pub fn open(&self) -> Cells {
        self.open
    }

    /// None for a filled cell.
    #[inline]
    pub fn candidates(&self, cell: Cell) -> Candidates {
        self.candidates[cell.index()]
    }

    /// The empty cells that may hold a digit.
    #[inline]
    pub fn places(&self, digit: Digit) -> Cells {
        self.places[digit.index()]
    }

    /// The cells with exactly two candidates.
    pub fn pairs(&self) -> Cells {
        let (mut once, mut twice, mut thrice) = (Cells::NONE, Cells::NONE, Cells::NONE);
        for places in self.places {
            thrice |= twice & places;
            twice |= once & places;
            once |= places;
        }
        twice - thrice
    }

    /// The digits that any of these cells may hold.
    pub fn digits_in(&self, cells: Cells) -> Candidates {
        cells.fold(Candidates::NONE, |all, cell| all | self.candidates(cell))
    }

    /// The candidates that those cells have among those digits.
    pub fn list(&self, cells: Cells, digits: Candidates) -> Vec<Candidate> {
        let mut list = Vec::new();
        for cell in cells {
            for digit in self.candidates(cell) & digits {
                list.push(cell.with(digit));
            }
        }
        list
    }

    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.candidates[cell.index()] -= digit;
        self.places[digit.index()] -= cell;
    }

    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        let peers = self.peers(cell);
        self.grid.set(cell, Some(digit));
        for peer in self.places(digit) & peers {
            self.candidates[peer.index()] -= digit;
        }
        self.places[digit.index()] -= peers;
        for digit in std::mem::take(&mut self.candidates[cell.index()]) {
            self.places[digit.index()] -= cell;
        }
        self.open -= cell;
    }

    pub fn apply(&mut self, step: &Step) {
        for &candidate in &step.remove {
            self.remove(candidate);
        }
        if let Some(candidate) = step.place {
            self.place(candidate);
        }
    }
}

impl Position {
    pub(crate) fn board(&self) -> Board {
        Board::without(&self.geometry, &self.grid, &self.struck)
    }
}
