//! The tiles, and the typing into them. They need only a [`Typing`], so a lesson can show them on its own game.

mod physical_keys;
pub mod speech;
mod tiles;
mod typing;

pub use speech::reason;
pub use tiles::{Board, ScoredRow, Target};
pub use typing::{Key, Typing};
