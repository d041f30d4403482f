//! From fingers, the mouse and keys to moves.

pub mod keyboard;
mod live_board;
pub mod pointer;

pub use live_board::{Intent, LiveBoard};
