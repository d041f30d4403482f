//! The verdict on a move in a drill.

use midend::{Drill, Explanation, Frame, Verdict};
use play::say;

use super::{
    drill,
    exercise::{Basic, Exercise},
    refutation,
};
use crate::{
    Candidate, Move, Position, Sudoku, Technique,
    explain::{Ink, Mark, Topic, explain_step},
    solver::{self, Board, Pencilmarks, Step},
};

/// `None` for a move that decides nothing.
///
/// Every move is judged on the drill's own position, whatever notes the player has changed since.
pub fn judge(drill: &Drill<Sudoku>, moves: &[Move]) -> Option<Verdict<Sudoku>> {
    let (last, earlier) = moves.split_last()?;
    let puzzle = drill.deal.puzzle.parse().ok()?;
    let setup: Vec<Move> = drill
        .deal
        .moves
        .iter()
        .filter_map(|text| text.parse().ok())
        .collect();
    let position = drill::replay(&puzzle, &setup).position();
    let is_answer = |at: &Candidate| position.solution.get(at.cell) == Some(at.digit);
    let wrong = |at, holds| Some(Verdict::Wrong(refutation::explain(&position, at, holds)));

    if let Move::Put { cell, digit, .. } = *last {
        let at = cell.with(digit);
        return match drill.key {
            _ if position.grid.get(cell).is_some() => None,
            Exercise::Basics(Basic::Note) if !is_answer(&at) => Some(Verdict::Wrong(Explanation {
                topic: Topic::WhyNot,
                frames: vec![Frame::new(
                    say!(wrong.notes_are_off),
                    drill.task.marks.clone(),
                )],
                offers: Vec::new(),
            })),
            _ if !is_answer(&at) => wrong(at, true),
            Exercise::Basics(basic) if basic.is_answered_by(last) => Some(Verdict::Right(None)),
            Exercise::Basics(_) => Some(Verdict::TrueByOtherMeans),
            Exercise::Unnamed(simplest) => {
                Some(by_any_step(simplest, &position, at, |board, step| {
                    places(board, step, at)
                }))
            }
            Exercise::Correction(slip, _) if slip.at.cell == cell => {
                let why_not = refutation::explain(&position, slip.at, slip.was_put);
                Some(Verdict::Right(Some(why_not)))
            }
            Exercise::Technique(technique) | Exercise::Correction(_, technique) => {
                Some(by_instance(technique, &position, |board, step| {
                    places(board, step, at)
                }))
            }
        };
    }
    let technique = match drill.key {
        Exercise::Basics(basic) => {
            return basic.is_answered_by(last).then_some(Verdict::Right(None));
        }
        Exercise::Technique(technique)
        | Exercise::Unnamed(technique)
        | Exercise::Correction(_, technique) => technique,
    };
    // On a board without notes, they are the player's own jottings.
    if !setup.contains(&Move::FillNotes) {
        return None;
    }
    let before = drill::replay(&puzzle, &[&setup, earlier].concat());
    let struck = struck_by(last, &before, &position.board());
    if let Some(&at) = struck.iter().find(|at| is_answer(at)) {
        return wrong(at, false);
    }
    let removes = |_: &Pencilmarks, step: &Step| struck.iter().all(|at| step.remove.contains(at));
    let &first = (struck.first()).filter(|_| !drill::is_answered_with_a_digit(technique))?;
    Some(match drill.key {
        Exercise::Unnamed(_) => by_any_step(technique, &position, first, removes),
        _ => by_instance(technique, &position, removes),
    })
}

/// A true move about `at` that no step makes was luck. A long enough chain proves any, so the steps
/// are those that can be seen at a glance, and those as hard as the position's `simplest`.
fn by_any_step(
    simplest: Technique,
    position: &Position,
    at: Candidate,
    makes_the_move: impl Fn(&Pencilmarks, &Step) -> bool,
) -> Verdict<Sudoku> {
    let hardest = simplest.rating().max(Technique::Bug.rating());
    let techniques = Technique::ALL.iter().filter(|it| it.rating() <= hardest);
    let mut verdicts = techniques.map(|&it| by_instance(it, position, &makes_the_move));
    let luck = || {
        let marks = vec![Mark::Cells(at.cell.into(), Ink::Special)];
        let line = say!(wrong.unproved, cell = Ink::Special.cell(at.cell));
        Verdict::Wrong(Explanation {
            topic: Topic::WhyNot,
            frames: vec![Frame::new(line, marks)],
            offers: Vec::new(),
        })
    };
    verdicts
        .find(|verdict| matches!(verdict, Verdict::Right(_)))
        .unwrap_or_else(luck)
}

/// Right, with the simplest instance of the technique that makes the move, if any does.
fn by_instance(
    technique: Technique,
    position: &Position,
    makes_the_move: impl Fn(&Pencilmarks, &Step) -> bool,
) -> Verdict<Sudoku> {
    let marks = Pencilmarks::from(position);
    let mut steps = solver::find_all(technique, &marks).into_iter();
    match steps.find(|step| makes_the_move(&marks, step)) {
        Some(step) => Verdict::Right(Some(explain_step(&step, position, true))),
        None => Verdict::TrueByOtherMeans,
    }
}

/// Whether a step places that digit, or its removals are what make it a single.
fn places(marks: &Pencilmarks, step: &Step, at: Candidate) -> bool {
    if step.place.is_some() {
        return step.place == Some(at);
    }
    let mut after = marks.clone();
    after.apply(step);
    !refutation::is_single(&marks.board, at) && refutation::is_single(&after.board, at)
}

/// The board's candidates that a move strikes out.
fn struck_by(action: &Move, before: &Sudoku, board: &Board) -> Vec<Candidate> {
    let mut struck = match *action {
        Move::Note { cell, digit } if before.notes(cell).contains(digit) => vec![cell.with(digit)],
        Move::RuleOut(ref candidates) => candidates.clone(),
        _ => Vec::new(),
    };
    struck.retain(|at| board.candidates(at.cell).contains(at.digit));
    struck
}
