//! What the player's input does: each key becomes one move, however many cells are selected.

mod drag;
mod finish;
mod pencil;

pub use drag::{Drag, Point};
pub use finish::{finishing_move, offers_finish};
pub use pencil::{Cannot, Outcome, Pencil};
