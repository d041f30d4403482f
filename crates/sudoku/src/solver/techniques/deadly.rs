//! What follows from a deadly pattern: cells that, but for a few extra candidates, could be filled
//! in two ways that nothing else tells apart. A puzzle has one solution, so an extra is true.

use std::ops::ControlFlow::Continue;

use super::found::{Flow, Visit};
use crate::{
    Candidate, Candidates, Cells, Rating, Technique,
    solver::{Board, Deadly, Escape, Proof, Step},
};

/// Shows each step that a pattern allows, the easiest first. A subset adds a tenth to the `rating`
/// for each cell it needs.
pub fn conclude(
    technique: Technique,
    rating: Rating,
    board: &Board,
    deadly: &Deadly,
    visit: Visit,
) -> Flow {
    let (roof, extras) = deadly.roof();
    let mut ordinary = board.list(roof, Candidates::ALL);
    ordinary.retain(|candidate| !deadly.extras.contains(candidate));
    let mut done = |escape, remove: Vec<Candidate>| {
        if remove.is_empty() {
            return Continue(());
        }
        let mut step = Step::removing(technique, remove, Proof::Deadly(deadly.clone(), escape));
        step.rating = rating;
        if let Escape::Subset(_, cells, _) = escape {
            step.rating.0 += cells.len() as u8;
        }
        visit(step)
    };

    if roof.len() <= 1 {
        return done(Escape::OneCell, ordinary);
    }
    if let Some(digit) = extras.single() {
        return done(
            Escape::OneDigit(digit),
            board.list(board.common_peers(roof), extras),
        );
    }
    for unit in board.shared_units(roof).filter(|_| roof.len() == 2) {
        for digit in (Candidates::ALL - extras).filter(|&d| board.places(d) & unit == roof) {
            let mut remove = ordinary.clone();
            remove.retain(|candidate| candidate.digit != digit);
            done(Escape::Locked(unit, digit), remove)?;
        }
    }
    // The roof acts as one cell that holds the extras, and may complete a naked subset.
    for size in 1..=3 {
        for unit in board.shared_units(roof) {
            let rest = (board.open() & unit) - roof;
            partners(
                board,
                rest,
                Cells::NONE,
                extras,
                size,
                &mut |cells, digits| {
                    done(
                        Escape::Subset(unit, cells, digits),
                        board.list(rest - cells, digits),
                    )
                },
            )?;
        }
    }
    Continue(())
}

/// Offers `found` each choice of `size` cells that, with `digits`, have one digit more than that.
fn partners(
    board: &Board,
    mut rest: Cells,
    chosen: Cells,
    digits: Candidates,
    size: usize,
    found: &mut dyn FnMut(Cells, Candidates) -> Flow,
) -> Flow {
    if digits.len() > size + 1 {
        return Continue(());
    }
    if chosen.len() == size {
        return found(chosen, digits);
    }
    while let Some(cell) = rest.next() {
        let digits = digits | board.candidates(cell);
        partners(board, rest, chosen | cell, digits, size, found)?;
    }
    Continue(())
}
