//! The controls around the board.

mod finish;
mod modes;
mod pad;
mod sums;
mod tools;

pub use finish::FinishOffer;
pub use modes::{Modes, ToolLines};
pub use pad::Pad;
pub use sums::Sums;
pub use tools::Tools;
