//! How long a puzzle takes. No people's times have checked these figures.

use midend::par::{Effort, Pace};

use super::{Step, Technique, board::Board, direct, simplest};
use crate::Puzzle;

pub(crate) const PACE: Pace = Pace {
    step: 3.0,
    search: 0.3,
    insight: 6.0,
};

/// The steps that are open are counted only up to this size, past which that takes too long.
const LARGEST_COUNTED: u8 = 12;

/// The seconds that a typical player takes.
pub fn par(puzzle: &Puzzle) -> u32 {
    let (mut board, mut total) = (Board::new(&puzzle.regions), Effort::default());
    while let Some(step) = simplest(&board) {
        total = total + effort(&board, &step);
        step.apply(&mut board);
    }
    // Where the techniques end, each crown that is left is a matter of trial and error.
    let beyond = Effort::step(board.open.len(), 0, insight(Technique::DeadEnd));
    let left = puzzle.solution - board.crowns;
    PACE.seconds(total + beyond.times(left.len() as f64))
}

/// What it takes to find a step, or another like it.
pub(crate) fn effort(board: &Board, step: &Step) -> Effort {
    let is_alike = |other: &&Step| other.technique == step.technique;
    let ways = match board.regions.size() {
        ..=LARGEST_COUNTED => direct::all(board).iter().filter(is_alike).count(),
        _ => 1,
    };
    Effort::step(board.open.len(), ways.max(1), insight(step.technique))
}

fn insight(technique: Technique) -> f64 {
    match technique {
        Technique::CrownReach | Technique::LastCell => 0.0,
        Technique::RegionInLine => 0.5,
        Technique::LineInRegion => 1.0,
        Technique::CommonReach => 1.5,
        Technique::TwoRegions | Technique::TwoLines => 2.5,
        Technique::ManyRegions | Technique::ManyLines => 4.0,
        Technique::DeadEnd => 6.0,
    }
}
