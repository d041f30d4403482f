//! From fingers, the mouse and keys to moves.

pub mod commands;
mod controls;
pub mod keyboard;
mod live_board;
mod minefield;
mod odds;
mod pointer;

pub use controls::{Meters, Tools};
pub use live_board::{Intent, LiveBoard};
pub use minefield::{Minefield, TapSwitch};
pub use odds::{Odds, OddsLegend};
