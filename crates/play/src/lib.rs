//! What all of Deduce's games share.
//!
//! Nothing here reads a clock, a browser or ambient randomness: those are passed in.

mod day;
mod game;
mod line;
mod rng;

pub use day::{Day, NotADate};
pub use game::{Game, Status};
pub use line::{Count, Line, Templates, Value};
pub use rng::Rng;
