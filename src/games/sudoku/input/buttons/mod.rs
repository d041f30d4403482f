//! The controls around the board.

mod finish;
mod modes;
mod pad;
mod tools;

pub use finish::FinishOffer;
pub use modes::{Modes, ToolLines};
pub use pad::Pad;
pub use tools::Tools;
