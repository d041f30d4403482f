//! Growing the regions from their crowns, a cell at a time.
//!
//! A cell in no region yet stays open in its row and column, so that no deduction leans on a gap
//! that will be filled later.

use play::Rng;

use super::{area, beside, has_room, pick};
use crate::{
    Cell, Cells, Level, Puzzle, Step, Unit,
    solver::{board::Board, direct},
};

/// Gives every cell to a region, so that logic no harder than `level` solves the board.
pub fn grow(puzzle: Puzzle, level: Level, rng: &mut Rng) -> Option<Puzzle> {
    let mut growth = Growth {
        free: puzzle.regions.all() - puzzle.solution,
        refused: vec![Cells::NONE; puzzle.regions.size().into()],
        proof: Vec::new(),
        // Dead ends are slow to look for, so they are left to the moving of borders.
        ceiling: if level == Level::Expert {
            Level::Medium
        } else {
            level
        },
        puzzle,
    };
    // The budget is one clearing for each cell.
    for _ in 0..growth.free.len() {
        while let Some((cell, region)) = growth.next_offer(rng) {
            growth.offer(cell, region);
        }
        match pick(growth.free, rng) {
            Some(stranded) => growth.clear_round(stranded),
            None => return Some(growth.puzzle),
        }
    }
    None
}

struct Growth {
    puzzle: Puzzle,
    ceiling: Level,
    /// The cells in no region.
    free: Cells,
    /// For each region, the cells that it could not take. Growth does not make a board easier, so
    /// they are not offered again.
    refused: Vec<Cells>,
    /// Steps that solve the board as it is.
    proof: Vec<Step>,
}

impl Growth {
    /// A free cell and a region beside it. Regions of one cell come first.
    fn next_offer(&self, rng: &mut Rng) -> Option<(Cell, u8)> {
        let regions = &self.puzzle.regions;
        let mut order: Vec<u8> = (0..regions.size()).collect();
        rng.shuffle(&mut order);
        let lone = order.iter().filter(|&&region| area(regions, region) == 1);
        let roomy = order.iter().filter(|&&region| has_room(regions, region));
        lone.chain(roomy).find_map(|&region| {
            let offers = (beside(regions, region) & self.free) - self.refused[usize::from(region)];
            Some((pick(offers, rng)?, region))
        })
    }

    fn offer(&mut self, cell: Cell, region: u8) {
        self.puzzle.regions.assign(cell, Some(region));
        match self.prove(&self.proof) {
            Some(proof) => {
                self.proof = proof;
                self.free -= cell;
            }
            None => {
                self.puzzle.regions.assign(cell, None);
                self.refused[usize::from(region)] |= cell;
            }
        }
    }

    /// Frees the cells round a stranded one, and any that this cuts off from their crowns. The
    /// regions that hemmed it in must then leave the way to others.
    fn clear_round(&mut self, stranded: Cell) {
        let before = self.puzzle.regions.clone();
        let near: Cells = stranded.block().iter().map(Cell::sides).collect();
        let cleared = near - self.puzzle.solution;
        let kept = |crown| (before.region_around(crown) - cleared).piece(crown);
        let freed =
            before.all() - self.free - self.puzzle.solution.iter().map(kept).collect::<Cells>();
        freed
            .iter()
            .for_each(|cell| self.puzzle.regions.assign(cell, None));
        let Some(proof) = self.prove(&[]) else {
            self.puzzle.regions = before;
            return;
        };
        self.proof = proof;
        self.free |= freed;
        for (region, refused) in (0..).zip(&mut self.refused) {
            let wall = before.cells(Unit::Region(region)) & stranded.sides();
            *refused = (*refused - freed - stranded) | wall;
        }
    }

    /// Solves the board. When a region grows, most steps of the earlier proof still hold, and
    /// checking one costs far less than finding it.
    fn prove(&self, earlier: &[Step]) -> Option<Vec<Step>> {
        let mut board = Board::new(&self.puzzle.regions);
        let mut unused: Vec<&Step> = earlier.iter().collect();
        let mut proof = Vec::with_capacity(earlier.len() + 1);
        while !board.is_solved() {
            let step = match unused.iter().position(|step| step.holds(&board)) {
                Some(index) => unused.remove(index).clone(),
                None => direct::simplest(&board, self.ceiling)?,
            };
            let open = board.open;
            step.apply(&mut board);
            if board.open != open {
                proof.push(step);
            }
        }
        Some(proof)
    }
}
