//! A finished game looked over: where the time went, and what there was to find.

use midend::{Cause, Moment, Review, Session, Stretch};
use play::Game;
use serde::{Deserialize, Serialize};

use super::drill;
use crate::{
    Cell, Cells, Move, Puzzle, Sudoku,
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
            let marks = without_mistakes(&game);
            let board = &marks.board;
            // Trying one wrong digit after another is one moment.
            let seen = Some((cause, board.list(board.open(), crate::Candidates::ALL)));
            if seen != last_seen
                && let Some(step) = solver::easiest(&marks)
            {
                moments.push(Moment {
                    moves: played,
                    cause,
                    skill: step.technique.name().to_owned(),
                    drill: drill::on_board(&transcript.puzzle, board, &step),
                });
            }
            last_seen = seen;
        }
        game.play(action).ok()?;
    }
    Some(Review { stretches, moments })
}

/// A find is a cell's first right digit.
fn stretches(Transcript { puzzle, moves, .. }: &Transcript) -> Vec<Stretch> {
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

/// The player's right digits, and the strikes that are true.
fn without_mistakes(game: &Sudoku) -> Pencilmarks {
    let Puzzle {
        solution, givens, ..
    } = *game.puzzle();
    let right = Cells::matching(&|cell: Cell| game.digit(cell) == solution.get(cell));
    let mut struck = game.position().struck;
    struck.retain(|at| solution.get(at.cell) != Some(at.digit));
    Pencilmarks::in_play(&solution.only(right), right - givens, &struck)
}
