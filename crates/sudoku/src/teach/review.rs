//! A finished game looked over: where the time went, and what there was to find.

use midend::{Cause, Drill, Frame, Moment, Review, Session, Stretch};
use play::{Game, say};
use serde::{Deserialize, Serialize};

use super::{
    drill,
    exercise::{Exercise, Slip},
};
use crate::{
    Candidate, Cell, Cells, Move, Puzzle, Sudoku, Technique,
    explain::{Ink, Mark},
    solver::{self, Pencilmarks},
};

/// A pause is long from this many milliseconds, if it is also several times the usual wait for a digit.
const LONG_PAUSE: u32 = 20_000;
const TIMES_THE_USUAL: u32 = 3;
/// Each moment costs a search, so a game of endless mistakes is cut short.
const MOST_MOMENTS: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transcript {
    pub puzzle: Puzzle,
    /// Each with the game's clock, in milliseconds.
    pub moves: Vec<(u32, Move)>,
    /// For each hint, how many moves had been played.
    pub hints: Vec<usize>,
}

impl Transcript {
    pub fn new(session: &Session<Sudoku>) -> Self {
        Self {
            puzzle: session.puzzle().clone(),
            moves: session.moves().to_vec(),
            hints: session.hints_at(),
        }
    }
}

/// `None` if a move is one that the rules refuse.
pub fn review(transcript: &Transcript) -> Option<Review<Sudoku>> {
    let stretches = stretches(transcript);
    let mut waits: Vec<_> = stretches.iter().map(|stretch| stretch.millis).collect();
    waits.sort_unstable();
    let usual = waits.get(waits.len() / 2).copied().unwrap_or(0);
    let long_pause = LONG_PAUSE.max(usual.saturating_mul(TIMES_THE_USUAL));

    let mut game = Sudoku::start(&transcript.puzzle);
    let (mut after, mut moments, mut last_seen) = (game.clone(), Vec::new(), None);
    // When the position arose, and after how many moves. Marks leave it as it is.
    let (mut clock, mut since) = (transcript.moves.first().map_or(0, |(time, _)| *time), 0);
    for (played, (time, action)) in transcript.moves.iter().enumerate() {
        after.play(action).ok()?;
        if after.only_marked(action) {
            game.play(action).ok()?;
            continue;
        }
        let cause = if after.mistakes_made() > game.mistakes_made() {
            Some(Cause::Mistake)
        } else if (since..=played).any(|moves| transcript.hints.contains(&moves)) {
            Some(Cause::Hint)
        } else {
            (time.saturating_sub(clock) >= long_pause).then_some(Cause::LongPause)
        };
        (clock, since) = (*time, played + 1);
        if let Some(cause) = cause.filter(|_| moments.len() < MOST_MOMENTS) {
            let slip = slip_of(action, &transcript.puzzle).filter(|_| cause == Cause::Mistake);
            let marks = without_mistakes(&game, slip);
            let board = &marks.board;
            // Trying one wrong digit after another is one moment.
            let seen = Some((cause, board.list(board.open(), crate::Candidates::ALL)));
            if seen != last_seen
                && let Some(step) = solver::easiest(&marks)
            {
                let drill = drill::on_board(&transcript.puzzle, board, &step);
                moments.push(Moment {
                    moves: played,
                    cause,
                    skill: step.technique.name().to_owned(),
                    drill: match slip {
                        Some(slip) => correction(drill, slip, step.technique),
                        None => drill,
                    },
                });
            }
            last_seen = seen;
        }
        game.play(action).ok()?;
    }
    Some(Review { stretches, moments })
}

pub fn moment_at(transcript: &Transcript, moves: usize) -> Option<Moment<Sudoku>> {
    let played = transcript
        .moves
        .get(..moves)?
        .iter()
        .map(|(_, it)| it.clone());
    let game = drill::replay(&transcript.puzzle, &Vec::from_iter(played));
    let marks = without_mistakes(&game, None);
    let step = solver::easiest(&marks)?;
    Some(Moment {
        moves,
        cause: Cause::LongPause,
        skill: step.technique.name().to_owned(),
        drill: drill::on_board(&transcript.puzzle, &marks.board, &step),
    })
}

/// A find is a cell's first right digit.
pub(super) fn stretches(Transcript { puzzle, moves, .. }: &Transcript) -> Vec<Stretch> {
    let mut found = Cells::NONE;
    Stretch::between_finds(moves, |action| {
        let before = found;
        for part in action.parts() {
            if let Move::Put { cell, digit, .. } = *part
                && puzzle.solution.get(cell) == Some(digit)
            {
                found |= cell;
            }
        }
        found != before
    })
}

/// The first part of a move that goes against the solution.
fn slip_of(action: &Move, puzzle: &Puzzle) -> Option<Slip> {
    let is_answer = |at: &Candidate| puzzle.solution.get(at.cell) == Some(at.digit);
    action.parts().iter().find_map(|part| {
        let (at, was_put) = match *part {
            Move::Put { cell, digit, .. } => (cell.with(digit), true),
            Move::Note { cell, digit } => (cell.with(digit), false),
            Move::RuleOut(ref all) => (all.iter().copied().find(is_answer)?, false),
            _ => return None,
        };
        (is_answer(&at) != was_put).then_some(Slip { at, was_put })
    })
}

/// Makes a drill show the mistake that was made in its position.
fn correction(drill: Drill<Sudoku>, slip: Slip, technique: Technique) -> Drill<Sudoku> {
    let cell = Ink::Special.cell(slip.at.cell);
    let mut marks = vec![Mark::Cells(slip.at.cell.into(), Ink::Special)];
    marks.extend(slip.was_put.then(|| Mark::candidate(slip.at, Ink::Wrong)));
    let task = match slip.was_put {
        true => say!(
            task.put_wrong,
            cell,
            digit = Ink::Wrong.digit(slip.at.digit)
        ),
        false => say!(task.struck_answer, cell),
    };
    Drill {
        task: Frame::new(task, marks),
        key: Exercise::Correction(slip, technique),
        ..drill
    }
}

/// The player's right digits, but for one that a slip overwrites, and the strikes that are true.
fn without_mistakes(game: &Sudoku, slip: Option<Slip>) -> Pencilmarks {
    let Puzzle {
        solution, givens, ..
    } = *game.puzzle();
    let right = Cells::matching(&|cell: Cell| game.digit(cell) == solution.get(cell));
    let right = (right & game.geometry().cells()) - Cells::union(slip.map(|slip| slip.at.cell));
    let mut struck = game.position().struck;
    struck.retain(|at| solution.get(at.cell) != Some(at.digit));
    Pencilmarks::on(
        game.geometry(),
        &solution.only(right),
        right - givens,
        &struck,
    )
}
