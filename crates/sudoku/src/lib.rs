//! Sudoku: the rules, a generator, a solver that reasons as a person does, and import.
//!
//! [`Sudoku`] and [`Puzzle`]'s text need no solver, so they can live in the page. [`generate`],
//! [`daily`], [`steps`], [`example`], [`import`] and [`Puzzle::new`] are work for a worker.
//!
//! ```
//! use play::{Game, Rng, Status};
//! use sudoku::{Level, Sudoku};
//!
//! let puzzle = sudoku::generate(Level::Hard, &mut Rng::new(1));
//! let mut game = Sudoku::start(&puzzle);
//! for step in sudoku::steps(&puzzle) {
//!     game.play(&step.action(true))?;
//! }
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), sudoku::Refusal>(())
//! ```

#[cfg(feature = "app")]
pub mod app;
mod board;
mod cell;
mod digit;
mod generate;
mod grid;
mod import;
mod learn;
mod level;
mod logic;
pub mod methods;
mod position;
mod puzzle;
mod rules;
mod solver;
mod step;
mod techniques;

pub use cell::{Candidate, Cell, Cells, Unit};
pub use digit::{Candidates, Digit};
pub use generate::{daily, daily_level, easy_daily, generate};
pub use grid::{Grid, Malformed};
pub use import::{Caveat, Entry, ImportError, MAX_IMPORT_BYTES, Problem, Reader, excerpt, import};
pub use learn::{Example, example};
pub use level::{Grade, Level, Rating};
pub use logic::steps;
pub use position::Position;
pub use puzzle::{Flaw, Puzzle};
pub use rules::{
    CellMarkup, Colour, DrawnLink, Edit, Layer, MOST_LINKS, Markup, Mistake, Move, Refusal, Sudoku,
};
pub use solver::{Solutions, solve};
pub use step::{Escape, Link, Node, Step, Technique};
