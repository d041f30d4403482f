//! What follows from a deadly pattern: cells that, but for a few extra candidates, could be filled
//! in two ways that nothing else tells apart. A puzzle has one solution, so an extra is true.

use crate::{Candidate, Candidates, Cells, Escape, Rating, Step, Unit, board::Board};

/// Completes a step whose `marks` are the extras. A subset adds a tenth for each cell it needs.
pub fn conclude(board: &Board, mut step: Step) -> Option<Step> {
    let mut extras = Candidates::NONE;
    for extra in &step.marks {
        step.focus |= extra.cell;
        extras |= extra.digit;
    }
    let focus = step.focus;
    let mut ordinary = board.list(focus, Candidates::ALL);
    ordinary.retain(|candidate| !step.marks.contains(candidate));
    let done = |escape, unit: Option<Unit>, remove: Vec<Candidate>| {
        let added = if let Escape::Subset(cells, _) = escape {
            cells.len() as u8
        } else {
            0
        };
        (!remove.is_empty()).then(|| Step {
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
            if let Some(step) = done(Escape::Locked(digit), Some(unit), remove) {
                return Some(step);
            }
        }
    }
    // The focus acts as one cell that holds the extras, and may complete a naked subset.
    for size in 1..=3 {
        for unit in focus.shared_units() {
            let rest = (board.open() & unit) - focus;
            let found = partners(board, rest, Cells::NONE, extras, size, &|cells, digits| {
                done(
                    Escape::Subset(cells, digits),
                    Some(unit),
                    board.list(rest - cells, digits),
                )
            });
            if found.is_some() {
                return found;
            }
        }
    }
    None
}

/// Offers `found` each choice of `size` cells that, with `digits`, have one digit more than that.
fn partners(
    board: &Board,
    mut rest: Cells,
    chosen: Cells,
    digits: Candidates,
    size: usize,
    found: &dyn Fn(Cells, Candidates) -> Option<Step>,
) -> Option<Step> {
    if digits.len() > size + 1 {
        return None;
    }
    if chosen.len() == size {
        return found(chosen, digits);
    }
    loop {
        let cell = rest.next()?;
        let step = partners(
            board,
            rest,
            chosen | cell,
            digits | board.candidates(cell),
            size,
            found,
        );
        if step.is_some() {
            return step;
        }
    }
}
