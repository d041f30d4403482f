//! Whether a move answers a drill.

use midend::{Drill, Verdict};
use play::{Game, say};

use super::goal::Goal;
use crate::{
    Cell, Cells, Crowns, Move, Puzzle, Step, Technique,
    explain::{
        Ink,
        hint::board_of,
        steps::{self, frame},
    },
    rules::grid::Units,
    solver::{
        board::Board,
        dead_end::{self, Links},
        direct,
    },
};

/// `None` where the move decides nothing.
pub fn judge(drill: &Drill<Crowns>, moves: &[Move]) -> Option<Verdict<Crowns>> {
    let mut game: Crowns = drill.deal.replay()?;
    let puzzle = game.puzzle().clone();
    let board = board_of(&puzzle, game.crowns(), game.crosses());
    let (last, earlier) = moves.split_last()?;
    earlier.iter().for_each(|action| _ = game.play(action));
    let before = game.clone();
    game.play(last).ok()?;
    match (game.crowns() - before.crowns()).first() {
        Some(cell) => Some(judge_crown(drill.key, &puzzle, &board, cell)),
        None => judge_crosses(drill.key, &game, &board, game.crosses() - before.crosses()),
    }
}

fn judge_crown(goal: Goal, puzzle: &Puzzle, board: &Board, cell: Cell) -> Verdict<Crowns> {
    match goal {
        _ if !puzzle.solution.contains(cell) => Verdict::Wrong(steps::wrong_crown(board, cell)),
        Goal::Crown(wanted) if wanted == cell => Verdict::Right(None),
        Goal::Step(Technique::LastCell) => verdict(
            board,
            direct::last_cells(board).find(|step| step.place == Some(cell)),
        ),
        Goal::AnyCrown | Goal::AnyCross => proved(board, step_crowning(board, cell), cell),
        Goal::Crown(_) | Goal::Step(_) | Goal::Crosses(_) => Verdict::TrueByOtherMeans,
    }
}

fn judge_crosses(goal: Goal, game: &Crowns, board: &Board, new: Cells) -> Option<Verdict<Crowns>> {
    let solution = game.puzzle().solution;
    // A tap gives a cross before it gives a crown.
    let wants_a_crown = matches!(
        goal,
        Goal::Crown(_) | Goal::AnyCrown | Goal::Step(Technique::LastCell)
    );
    if new.is_empty() || (wants_a_crown && new.len() == 1) {
        return None;
    }
    if let Some(cell) = (new & solution).first() {
        return Some(Verdict::Wrong(steps::wrong_cross(solution, cell)));
    }
    match goal {
        _ if wants_a_crown => None,
        Goal::Step(technique) => Some(verdict(board, step_removing(board, technique, new))),
        Goal::AnyCross => {
            let steps = steps_against(board, new);
            let step = |cell| steps.iter().find(|step| step.remove.contains(cell));
            let cell = (new.iter().find(|&cell| step(cell).is_none())).or(new.first())?;
            Some(proved(board, step(cell).cloned(), cell))
        }
        Goal::Crosses(wanted) if wanted.is_within(game.crosses()) => Some(Verdict::Right(None)),
        Goal::Crosses(wanted) if wanted.meets(new) => None,
        _ => Some(Verdict::TrueByOtherMeans),
    }
}

fn verdict(board: &Board, step: Option<Step>) -> Verdict<Crowns> {
    step.map_or(Verdict::TrueByOtherMeans, |step| {
        Verdict::Right(steps::step(board, &step))
    })
}

/// A true move in `cell` that no step proves was luck.
fn proved(board: &Board, step: Option<Step>, cell: Cell) -> Verdict<Crowns> {
    let Some(step) = step else {
        let cell = Ink::Evidence.on(cell);
        let frames = vec![frame(say!(why.unproved, cell), [cell])];
        return Verdict::Wrong(steps::mistake(frames, Vec::new()));
    };
    Verdict::Right(steps::step(board, &step))
}

/// The step that puts a crown in a cell, or else one that leaves it the last of a unit.
fn step_crowning(board: &Board, cell: Cell) -> Option<Step> {
    let crowning = |board: &Board| direct::last_cells(board).find(|step| step.place == Some(cell));
    let leads_to_it = |step: &Step| {
        let mut after = *board;
        step.apply(&mut after);
        step.place.is_none() && crowning(&after).is_some()
    };
    crowning(board).or_else(|| direct::all(board).into_iter().find(leads_to_it))
}

/// The steps that might rule out these cells. A dead end can be found from nearly any cell, so it
/// counts only where nothing else is left.
fn steps_against(board: &Board, cells: Cells) -> Vec<Step> {
    let direct = direct::all(board);
    let dead_end = |cell: Cell| step_removing(board, Technique::DeadEnd, cell.into());
    match direct.is_empty() {
        true => cells.iter().filter_map(dead_end).collect(),
        false => direct,
    }
}

/// A step by this technique that rules out one of these cells.
fn step_removing(board: &Board, technique: Technique, cells: Cells) -> Option<Step> {
    let mut is_wanted = |step: &Step| step.technique == technique && step.remove.meets(cells);
    match technique {
        Technique::CommonReach => direct::common_reaches(board).find(is_wanted),
        Technique::DeadEnd => [Links::Crowns, Links::Any].into_iter().find_map(|links| {
            cells
                .iter()
                .find_map(|cell| dead_end::from(board, cell, links))
        }),
        _ => {
            let (crossings, rows) = (board.crossings(), (board.waiting & Units::ROWS).len());
            (1..rows)
                .find_map(|count| direct::find_confined(board, &crossings, count, &mut is_wanted))
        }
    }
}
