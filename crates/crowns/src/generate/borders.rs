//! Moving cells across borders, until a puzzle is as hard as is wanted.

use play::Rng;

use super::{area, beside, has_room, pick};
use crate::{
    Cell, Cells, Level, Puzzle, Regions,
    solver::{
        self,
        board::Board,
        dead_end::{self, Links},
        direct,
    },
};

/// An Expert puzzle can be solved with this many dead ends.
const MOST_DEAD_ENDS: usize = 3;
/// Each of them forces at most this many crowns.
const LONGEST_CHAIN: usize = 3;
/// How many cells are drawn, for each cell of the board, before starting afresh.
const DRAWS_PER_CELL: usize = 30;

pub fn harden(mut puzzle: Puzzle, wanted: Level, rng: &mut Rng) -> Option<Puzzle> {
    let regions = &mut puzzle.regions;
    let mut reached = grade(regions, wanted)?;
    for _ in 0..DRAWS_PER_CELL * regions.all().len() {
        // A region of one cell gives its crown away. An Easy puzzle may start with one.
        let lone = (0..regions.size()).filter(|&region| area(regions, region) == 1);
        if reached == wanted && lone.count() <= usize::from(wanted == Level::Easy) {
            return Some(puzzle);
        }
        if let Some((cell, taker)) = draw_move(regions, puzzle.solution, rng) {
            let owner = regions.region(cell);
            regions.assign(cell, Some(taker));
            match grade(regions, wanted) {
                Some(level) => reached = level,
                None => regions.assign(cell, owner),
            }
        }
    }
    None
}

/// A cell, and a region beside it that may have it. The cell's own region stays in one piece.
fn draw_move(regions: &Regions, crowns: Cells, rng: &mut Rng) -> Option<(Cell, u8)> {
    let taker = rng.below(regions.size().into()) as u8;
    let cell = pick(beside(regions, taker) - crowns, rng)?;
    let rest = regions.region_around(cell) - cell;
    let can_be_spared = rest.len() > 1 && rest.piece(rest.first()?) == rest;
    (can_be_spared && has_room(regions, taker)).then_some((cell, taker))
}

/// The board's level, unless logic up to `ceiling` sticks.
fn grade(regions: &Regions, ceiling: Level) -> Option<Level> {
    let mut dead_ends = 0;
    solver::grade_by(Board::new(regions), |board| {
        direct::simplest(board, ceiling).or_else(|| {
            dead_ends += 1;
            // Most boards that stick have a second solution, which is quicker to find.
            let may_try = ceiling == Level::Expert
                && dead_ends <= MOST_DEAD_ENDS
                && solver::solve_from(*board).is_ok();
            let tried = board.open.iter().take_while(|_| may_try);
            let mut found = tried.filter_map(|cell| dead_end::from(board, cell, Links::Crowns));
            found.find(|step| step.chain.len() <= LONGEST_CHAIN)
        })
    })
}
