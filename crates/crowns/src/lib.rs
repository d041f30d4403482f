//! Crowns: put one crown in each row, column and region, so that no two touch.
//!
//! [`Crowns`] and a [`Puzzle`]'s text need no solver, so they can live in the page. [`generate`],
//! [`daily`], [`steps`] and [`Puzzle::new`] are work for a worker.
//!
//! ```
//! use crowns::{Crowns, Level, Move};
//! use play::{Game, Rng, Status};
//!
//! let puzzle = crowns::generate(8, Level::Hard, &mut Rng::new(1))?;
//! let mut game = Crowns::start(&puzzle);
//! for cell in crowns::steps(&puzzle).filter_map(|step| step.place) {
//!     game.play(&Move::Crown(cell))?;
//! }
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod engine;
pub mod explain;
mod formats;
mod generate;
mod practice;
mod rules;
mod solver;
pub mod teach;

/// The key of each line, and the templates that the page fills in.
pub mod lines {
    include!(concat!(env!("OUT_DIR"), "/lines.rs"));
}

pub use formats::{Misread, Notation, Reading};
pub use generate::{NotOffered, SIZES, daily, daily_kind, generate, levels};
pub use rules::{
    Crowns, Move, Puzzle, Refusal,
    grid::{Cell, Cells, Malformed, Regions, Unit},
};
pub use solver::{Flaw, Level, Step, Technique, grade, par, solve, steps};
