//! A position of the player's own, or any other, as a drill.

use midend::{Deal, Drill};
use play::say;

use super::goal::Goal;
use crate::{
    Cell, Hint, Minesweeper, Move, NamedStep, Position, Puzzle,
    explain::{Ink, film::Film, proof},
    generate::deal_of,
    hint,
    rules::replay,
    solver::safe_step,
};

/// A cell that is safe for the simplest reason.
pub fn safe_cell(position: &Position) -> Option<(Cell, NamedStep)> {
    let cell = *safe_step(position)?.safe.first()?;
    Some((cell, proof::about(position, cell)?))
}

pub fn question(deal: &Deal) -> Option<Drill<Minesweeper>> {
    let position = deal.replay::<Minesweeper>()?.position();
    let Hint::Step(step) = hint(&position)? else {
        return None;
    };
    Some(Drill {
        deal: deal.clone(),
        task: Film::default().frame(say!(task.any_move)),
        answer: proof::step(&position, &NamedStep::of(&position, step, None)),
        key: Goal::AnyMove,
    })
}

/// Asks what one cell is, or else for any safe cell.
pub fn own_drill(
    puzzle: &Puzzle,
    moves: &[Move],
    answer: &NamedStep,
    asked: Option<Cell>,
) -> Drill<Minesweeper> {
    let mut film = Film::default();
    let task = match asked {
        Some(cell) => say!(task.decide, cells = film.draw(vec![cell], Ink::Target)),
        None => say!(task.find_safe_cell),
    };
    Drill {
        deal: deal_of(puzzle).with_moves(moves),
        task: film.frame(task),
        answer: proof::step(&replay(puzzle, moves).position(), answer),
        key: asked.map_or(Goal::AnySafeCell, Goal::Decide),
    }
}
