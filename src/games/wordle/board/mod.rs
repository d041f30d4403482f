//! The tiles and the keys. They need only a [`Typing`], so a lesson can show them on its own game.

mod keyboard;
mod physical_keys;
mod speech;
mod tiles;
mod typing;

pub use keyboard::Keyboard;
pub use speech::reason;
pub use tiles::{Board, ScoredRow, Target};
pub use typing::Typing;
