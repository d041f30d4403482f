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

pub mod engine;
pub mod explain;
mod formats;
mod generate;
mod rules;
mod solver;
pub mod teach;

/// The key of each line, and the templates that the page fills in.
pub mod lines {
    include!(concat!(env!("OUT_DIR"), "/lines.rs"));
}

pub use formats::{FormatError, Notation, Reading, is_binary, read_binary, read_position};
pub use generate::{TooDense, daily, generate, generate_graded};
pub use rules::{
    board::Board,
    game::{Minesweeper, Refusal},
    id::IdError,
    moves::{Action, Move, NotAMove},
    position::{Position, RowError},
    puzzle::Puzzle,
    settings::{Feel, Mode, Preset, Settings, SettingsError},
    size::{Cell, Size},
    tile::Tile,
};
pub use solver::{
    Impossible, Odds,
    grade::{Logic, Unmakeable, logic},
    hint, is_no_guess, odds,
    par::par,
    patterns::{NamedStep, Pattern, Walk, steps},
    review::{Guess, Need, Review, review},
    step::{Clue, Hint, Risk, Rule, Step},
    wins_by_hints,
};
