//! From fingers and keys to moves.

mod controls;
mod feedback;
mod keys;
mod live_board;
mod tools;

pub use controls::Controls;
pub use live_board::LiveBoard;
pub use tools::Tools;
