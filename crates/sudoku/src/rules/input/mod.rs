//! What the player's input does: each key becomes one move, however many cells are selected.

mod finish;
mod pencil;

pub use finish::{finishing_move, offers_finish};
pub use pencil::{Cannot, Outcome, Pencil};
