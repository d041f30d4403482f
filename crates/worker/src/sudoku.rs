//! Sudoku's jobs, for two workers: a first game needs only the dealer, and the tutor does the rest.
//! Hints are put into words and pictures here, which keeps that code out of the page.

mod advice;
mod phrase;
mod picture;
mod reading;
mod reasons;

use play::{Day, Rng};
use serde::{Deserialize, Serialize};
use sudoku::{Example, Level, Move, Position, Puzzle, Technique};

pub use advice::{Advice, Offer};
pub use phrase::Phrase;
pub use picture::{Ink, Mark, Picture};
pub use reading::Found;

/// The dealer's job.
#[derive(Serialize, Deserialize)]
pub enum Order {
    Generate(Level, u64),
    /// By the day's number.
    Daily(i32),
    /// The cells of a link, and the technique to start at, if it is for practice.
    Open(String, Option<Technique>),
}

/// The tutor's job.
#[derive(Serialize, Deserialize)]
pub enum Job {
    /// A text, and which of its puzzles to look at, from 0.
    Import(Vec<u8>, usize),
    /// With the setting for tidying notes.
    Hint(Position, bool),
    Example(Technique, u64),
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Refused(Phrase),
    Found(Found),
    Hint(Advice),
    Example(Deal, Advice),
}

/// A puzzle and the moves to start with, parted by spaces, as the text that the page reads in saves.
#[derive(Serialize, Deserialize)]
pub struct Deal {
    pub puzzle: String,
    pub moves: String,
}

impl Deal {
    fn new(puzzle: &Puzzle, moves: &[Move]) -> Self {
        let moves: Vec<_> = moves.iter().map(Move::to_string).collect();
        Self {
            puzzle: puzzle.to_string(),
            moves: moves.join(" "),
        }
    }
}

pub fn deal(order: Order) -> Result<Deal, Phrase> {
    let (puzzle, practice) = match order {
        Order::Generate(level, seed) => (sudoku::generate(level, &mut Rng::new(seed)), None),
        Order::Daily(number) => (sudoku::daily(Day::FIRST.plus(number)), None),
        Order::Open(cells, practice) => (reading::link(&cells)?, practice),
    };
    let example = practice.and_then(|technique| Example::of(puzzle.clone(), technique));
    let moves = example.map(|example| example.moves).unwrap_or_default();
    Ok(Deal::new(&puzzle, &moves))
}

pub fn run(job: Job) -> Reply {
    match job {
        Job::Import(bytes, index) => {
            reading::text(&bytes, index).map_or_else(Reply::Refused, Reply::Found)
        }
        Job::Hint(position, tidy) => match sudoku::hint(&position) {
            Some(hint) => Reply::Hint(Advice::new(&hint, position.grid(), tidy)),
            None => Reply::Refused(phrase::say!("flaw.full")),
        },
        Job::Example(technique, seed) => {
            let example = sudoku::example(technique, &mut Rng::new(seed));
            let advice = Advice::of_step(&example.step, &example.game().grid(), true);
            Reply::Example(Deal::new(&example.puzzle, &example.moves), advice)
        }
    }
}
