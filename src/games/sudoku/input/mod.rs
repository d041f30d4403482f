//! Playing on the board, in a game or in a drill: a [`Controls`], and the components that share it.
//!
//! Keys, buttons and the pointer each become an `Input`, which `dispatch` hands to `selection` or
//! `writing`. What a key does to the cells is decided by `sudoku::input`.

mod buttons;
mod controls;
mod dispatch;
mod feedback;
mod keys;
mod live_board;
mod pointer;
mod selection;
mod writing;

pub use buttons::{FinishOffer, Modes, Pad, Sums, ToolLines, Tools};
pub use controls::{Controls, Mode};
pub use keys::digit_of;
pub use live_board::LiveBoard;
