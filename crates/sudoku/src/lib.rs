//! Sudoku. Each module uses only those above it:
//!
//! | Module | Holds |
//! |---|---|
//! | `grid` | digits, cells, the [`Geometry`] of each [`Kind`], and clues as a [`Setup`] |
//! | `rules` | a [`Puzzle`] with its grade, the game, and what [`input`] does to it |
//! | [`solver`] | the search for solutions, and the techniques |
//! | `generate` | new puzzles and the dailies |
//! | [`formats`] | puzzles as programs and people write them |
//! | `practice` | games that open part of the way through |
//! | [`explain`] | hints, as lines and marks |
//! | [`teach`] | lessons, drills and the review |
//! | [`engine`] | what the app orders and asks |
//!
//! Playing needs no solver, so the first two can live in the page. The rest is work for a worker.
//!
//! ```
//! use play::{Game, Rng, Status};
//! use sudoku::{Level, Sudoku};
//!
//! let puzzle = sudoku::generate(Level::Hard, &mut Rng::new(1));
//! let mut game = Sudoku::start(&puzzle);
//! for step in sudoku::solver::steps(&puzzle) {
//!     game.play(&step.action(true))?;
//! }
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), sudoku::Refusal>(())
//! ```

pub mod engine;
pub mod explain;
pub mod formats;
mod generate;
mod grid;
mod practice;
mod rules;
pub mod solver;
pub mod teach;

/// The key of each line, and the templates that the page fills in.
pub mod lines {
    include!(concat!(env!("OUT_DIR"), "/lines.rs"));
}

pub use generate::{daily, daily_level, easy_daily, generate};
pub use grid::{
    BadGeometry, BadId, Cage, Candidate, Candidates, Cell, Cells, Digit, Geometry, Grid, Kind,
    Link, Malformed, Node, Setup, Unit, UnitName, combinations,
};
pub use rules::{
    CellMarkup, Colour, DrawnLink, Edit, Grade, Layer, Level, MOST_LINKS, Markup, Mistake, Move,
    Position, Puzzle, Rating, Refusal, Sudoku, Technique, input,
};
