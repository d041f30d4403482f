//! A finished game looked over: where the time went, and what there was to find.

use midend::{Cause, Moment};
use play::{Game, Session};
use serde::{Deserialize, Serialize};

use super::drill;
use crate::{Cell, Cells, Move, Puzzle, Sudoku, board::Board, logic};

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
    pub fn new(session: &Session<Sudoku>, hints: Vec<usize>) -> Self {
        Self {
            puzzle: session.puzzle().clone(),
            moves: session.moves(),
            hints,
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Review {
    /// In order. Between them they hold every move.
    pub stretches: Vec<Stretch>,
    pub moments: Vec<Moment<Sudoku>>,
}

/// The moves up to a cell's first right digit, from the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stretch {
    /// How many moves had been played at its start, and at its end.
    pub from: usize,
    pub to: usize,
    pub millis: u32,
}

/// `None` if a move is one that the rules refuse.
pub fn review(transcript: &Transcript) -> Option<Review> {
    let stretches = stretches(transcript);
    let mut waits: Vec<_> = stretches.iter().map(|stretch| stretch.millis).collect();
    waits.sort_unstable();
    let usual = waits.get(waits.len() / 2).copied().unwrap_or(0);
    let long_pause = LONG_PAUSE.max(usual.saturating_mul(TIMES_THE_USUAL));

    let (mut game, mut moments, mut clock) = (Sudoku::start(&transcript.puzzle), Vec::new(), None);
    let mut last_seen = None;
    for (played, (time, action)) in transcript.moves.iter().enumerate() {
        let pause = time.saturating_sub(clock.replace(*time).unwrap_or(*time));
        let cause = if is_mistake(&game, action) {
            Some(Cause::Mistake)
        } else if transcript.hints.contains(&played) {
            Some(Cause::Hint)
        } else {
            (pause >= long_pause).then_some(Cause::LongPause)
        };
        if let Some(cause) = cause.filter(|_| moments.len() < MOST_MOMENTS) {
            let board = without_mistakes(&game);
            // Trying one wrong digit after another is one moment.
            let seen = Some((cause, board.list(board.open(), crate::Candidates::ALL)));
            if seen != last_seen
                && let Some(step) = logic::easiest_step(&board, logic::NO_CEILING)
            {
                moments.push(Moment {
                    moves: played,
                    cause,
                    skill: step.technique.name().to_owned(),
                    drill: drill::on_board(&transcript.puzzle, &board, &step),
                });
            }
            last_seen = seen;
        }
        game.play(action).ok()?;
    }
    Some(Review { stretches, moments })
}

fn stretches(Transcript { puzzle, moves, .. }: &Transcript) -> Vec<Stretch> {
    let (mut stretches, mut found) = (Vec::new(), Cells::NONE);
    let (mut from, mut since) = (0, 0);
    for (to, (time, action)) in (1..).zip(moves) {
        let before = found;
        if let Move::Put { cell, digit, .. } = *action
            && puzzle.solution.get(cell) == Some(digit)
        {
            found |= cell;
        }
        if found != before || to == moves.len() {
            stretches.push(Stretch {
                from,
                to,
                millis: time.saturating_sub(since),
            });
            (from, since) = (to, *time);
        }
    }
    stretches
}

/// A wrong digit, or the answer struck out of notes that go on without it.
fn is_mistake(game: &Sudoku, action: &Move) -> bool {
    let answer = |cell| game.puzzle().solution.get(cell);
    match *action {
        Move::Put { cell, digit, .. } => answer(cell) != Some(digit),
        Move::Note { cell, digit } => {
            let notes = game.notes(cell);
            answer(cell) == Some(digit) && notes.contains(digit) && notes.len() > 1
        }
        _ => false,
    }
}

/// The player's right digits, and the strikes that are true.
fn without_mistakes(game: &Sudoku) -> Board {
    let solution = game.puzzle().solution;
    let right = Cells::matching(&|cell: Cell| game.digit(cell) == solution.get(cell));
    let mut board = Board::new(&solution.only(right));
    for at in game.position().struck {
        if solution.get(at.cell) != Some(at.digit) {
            board.remove(at);
        }
    }
    board
}
