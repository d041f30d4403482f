use play::Game;
use serde::{Deserialize, Serialize};

use super::{BUDGET, Knowledge, State, safe_step};
use crate::{Cell, Minesweeper, Move, Puzzle, Risk, Step, Tile};

/// The work for a whole review. Once it is spent, each further guess has only a small share.
const WORK: i64 = 30 * BUDGET;

/// Where luck entered a game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// In the order played. The last guess of a lost game is the fatal one.
    pub guesses: Vec<Guess>,
    /// For a fatal guess that was [`Need::Needless`], why some cell was safe. Where the proof from
    /// flags alone is past the budget, its premises include proved mines that had no flag.
    pub missed: Option<Step>,
}

/// A move that dug a cell which logic had not shown to be safe.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guess {
    /// How many moves came before it.
    pub index: u32,
    /// For a chord, the mine that it hit, or else its riskiest cell.
    pub risk: Risk,
    /// False if the chance is an estimate.
    pub exact: bool,
    pub need: Need,
    pub fatal: bool,
}

/// Whether there was anything better to do than guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Need {
    /// Some cell was safe, or the one that was dug was a proved mine.
    Needless,
    /// No cell was safe.
    Forced,
    /// The budget ran out.
    Undecided,
}

/// Judges each dig of a game by what could be seen at the time. It stops at a refused move.
pub fn review(puzzle: &Puzzle, moves: &[Move]) -> Review {
    let mut review = Review::default();
    let Some(board) = puzzle.board() else {
        return review;
    };
    let mut game = Minesweeper::start(puzzle);
    let mut known = Knowledge::covered(board.size(), board.mines());
    known.decide(known.place(board.start()), false);
    let mut work = WORK;
    for (index, played) in (0..).zip(moves) {
        for &cell in game.changed() {
            if let Tile::Open(number) = game.tile(cell) {
                known.open(known.place(cell), number);
            }
        }
        let dug = game.dug_by(played.action());
        let hit = dug.iter().copied().find(|&cell| board.is_mine(cell));
        let share = work.clamp(BUDGET / 100, BUDGET);
        known.work = if hit.is_some() { BUDGET } else { share };
        let guess = judge(&mut known, index, &dug, hit);
        work -= share - known.work;
        let before = hit.map(|cell| game.position().near(cell));
        if game.play(played).is_err() {
            break;
        }
        review.guesses.extend(guess);
        if let (
            Some(before),
            Some(Guess {
                need: Need::Needless,
                ..
            }),
        ) = (before, guess)
        {
            review.missed = safe_step(&before);
        }
    }
    review
}

fn judge(known: &mut Knowledge, index: u32, dug: &[Cell], hit: Option<Cell>) -> Option<Guess> {
    let share = known.work;
    let is_proved = |known: &Knowledge| {
        dug.iter()
            .all(|&cell| known.state[known.place(cell)] == State::Safe)
    };
    while !is_proved(known) && known.advance() {}
    if is_proved(known) {
        return None;
    }
    let (chances, exact) = known.chances(share / 2);
    let mut risk = Risk {
        cell: Cell::default(),
        chance: 0.0,
    };
    for &cell in dug
        .iter()
        .filter(|&&cell| hit.is_none_or(|hit| hit == cell))
    {
        let chance = match known.state[known.place(cell)] {
            State::Unknown => chances[known.place(cell)],
            state => f64::from(state == State::Mine),
        };
        if chance > risk.chance {
            risk = Risk { cell, chance };
        }
    }
    let had_safe = known.has_safe()
        || known
            .all(State::Unknown)
            .iter()
            .any(|&at| chances[at] == 0.0);
    let need = match (had_safe || risk.chance == 1.0, exact) {
        (true, _) => Need::Needless,
        (false, true) => Need::Forced,
        (false, false) => Need::Undecided,
    };
    (risk.chance > 0.0).then_some(Guess {
        index,
        risk,
        exact,
        need,
        fatal: hit.is_some(),
    })
}
