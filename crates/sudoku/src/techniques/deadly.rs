//! What follows from a deadly pattern: cells that, but for a few extra candidates, could be filled
//! in two ways that nothing else tells apart. A puzzle has one solution, so an extra is true.

use super::{Continue, Flow, Visit};
use crate::{Candidate, Candidates, Cells, Escape, Rating, Step, Unit, board::Board};

/// Completes a step whose `marks` are the extras in each way that it can, the easiest first. A
/// subset adds a tenth for each cell it needs.
pub fn conclude(board: &Board, mut step: Step, visit: Visit) -> Flow {
    let mut extras = Candidates::NONE;
    for extra in &step.marks {
        step.focus |= extra.cell;
        extras |= extra.digit;
    }
    let focus = step.focus;
    let mut ordinary = board.list(focus, Candidates::ALL);
    ordinary.retain(|candidate| !step.marks.contains(candidate));
    let mut done = |escape, unit: Option<Unit>, remove: Vec<Candidate>| {
        let added = if let Escape::Subset(cells, _) = escape {
            cells.len() as u8
        } else {
            0
        };
        if remove.is_empty() {
            return Continue(());
        }
        visit(Step {
            rating: Rating(step.rating.0 + added),
            targets: unit.into_iter().collect(),
            escape: Some(escape),
            remove,
            ..step.clone()
        })
    };

    if focus.len() <= 1 {
        return done(Escape::OneCell, None, ordinary);
    }
    if let Some(digit) = extras.single() {
        return done(
            Escape::OneDigit(digit),
            None,
            board.list(focus.common_peers(), extras),
        );
    }
    for unit in focus.shared_units().filter(|_| focus.len() == 2) {
        for digit in (Candidates::ALL - extras).filter(|&d| board.places(d) & unit == focus) {
            let mut remove = ordinary.clone();
            remove.retain(|candidate| candidate.digit != digit);
            done(Escape::Locked(digit), Some(unit), remove)?;
        }
    }
    // The focus acts as one cell that holds the extras, and may complete a naked subset.
    for size in 1..=3 {
        for unit in focus.shared_units() {
            let rest = (board.open() & unit) - focus;
            partners(
                board,
                rest,
                Cells::NONE,
                extras,
                size,
                &mut |cells, digits| {
                    done(
                        Escape::Subset(cells, digits),
                        Some(unit),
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
