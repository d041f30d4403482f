//! Playing on the board, in a game or in a drill: a [`Controls`], and the components that share it.

mod controls;
mod feedback;
mod keys;
mod live_board;
mod pad;
mod tools;

pub use controls::Controls;
pub use live_board::LiveBoard;
pub use pad::Pad;
pub use tools::Tools;
