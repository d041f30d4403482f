//! Minesweeper's rules, no-guess generator, solver and odds.

mod board;
mod game;
mod id;
mod moves;
mod puzzle;
mod settings;
mod size;
mod tile;

pub use board::Board;
pub use game::{Minesweeper, Refusal};
pub use id::IdError;
pub use moves::{Action, Move, NotAMove};
pub use puzzle::Puzzle;
pub use settings::{Feel, Mode, Preset, Settings, SettingsError};
pub use size::{Cell, Size};
pub use tile::Tile;
