//! Minesweeper's rules, no-guess generator, solver and odds.
//!
//! ```
//! use minesweeper::{Minesweeper, Mode, Puzzle, daily, hint};
//! use play::{Day, Game, Status};
//!
//! let mut game = Minesweeper::start(&Puzzle::Opened(daily(Day::FIRST), Mode::NoGuess));
//! while let Some(hint) = hint(&game.position()).filter(|_| !game.status().is_over()) {
//!     while let Some(action) = hint.next_action(&game) {
//!         game.play(&action.into())?;
//!     }
//! }
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), minesweeper::Refusal>(())
//! ```

#[cfg(feature = "app")]
pub mod app;
mod board;
mod formats;
mod game;
mod generate;
mod logic;
mod moves;
mod patterns;
mod position;
mod puzzle;
mod review;
mod settings;
mod size;
mod solver;
mod step;
mod tile;
mod zini;

pub use board::Board;
pub use formats::{FormatError, begins_long_form, id::IdError, is_mbf, read_board, read_position};
pub use game::{Minesweeper, Refusal};
pub use generate::{TooDense, daily, generate, generate_graded};
pub use logic::{Logic, Unmakeable, logic};
pub use moves::{Action, Move, NotAMove};
pub use patterns::{NamedStep, Pattern, Walk, steps};
pub use position::{Position, RowError};
pub use puzzle::Puzzle;
pub use review::{Guess, Need, Review, review};
pub use settings::{Feel, Mode, Preset, Settings, SettingsError};
pub use size::{Cell, Size};
pub use solver::{Impossible, Odds, hint, is_no_guess, odds, wins_by_hints};
pub use step::{Clue, Hint, Risk, Rule, Step};
pub use tile::Tile;
