//! What the player's input does: each key becomes one move, however many cells are selected.

mod finish;
mod pencil;
mod sums;

pub use finish::{finishing_move, offers_finish};
pub use pencil::{Cannot, Outcome, Pencil};
pub use sums::{cage_combinations, selected_total};
