//! What a player brings: a challenge, a game from another app, or its statistics.

mod brought;
pub mod challenge;
mod elsewhere;

pub use brought::{Brought, Contradiction, MOST_GAMES, Statistics};
pub use elsewhere::{BadEntry, Entry, PlayedElsewhere};
