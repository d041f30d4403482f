//! What the player's input does: to several cells at once, and with marks that are no moves.
//!
//! A save holds only the moves that every release knows. Corner marks, colours and links are
//! [`Entry`]s in the game's annex, and a [`Notebook`] reads the two lists as one history.

mod drag;
mod entry;
mod finish;
mod markup;
mod notebook;
mod pencil;

pub use drag::{Drag, Point};
pub use entry::Entry;
pub use finish::finishing_moves;
pub use markup::{CellMarkup, Colour, DrawnLink, Edit, Layer, Markup};
pub use notebook::{Action, Notebook};
pub use pencil::{Cannot, Pencil};
