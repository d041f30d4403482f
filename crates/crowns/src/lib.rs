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

#[cfg(feature = "app")]
pub mod app;
mod board;
mod generate;
mod grid;
mod logic;
mod puzzle;
mod reader;
mod rules;
mod solver;

pub use generate::{NotOffered, SIZES, daily, daily_kind, generate, levels};
pub use grid::{Cell, Cells, Malformed, Regions, Unit};
pub use logic::{Level, Step, Technique, grade, steps};
pub use puzzle::Puzzle;
pub use reader::{Entry, Misread, ReadError, Reader};
pub use rules::{Crowns, Move, Refusal};
pub use solver::{Flaw, solve};
