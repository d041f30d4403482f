//! What a player's games say of them, and what to practise next. It knows no game: an engine's
//! [`Assessment`](midend::assessment::Assessment) of each finished one is all that it reads.
//!
//! Nothing here is stored. It follows from the records, so two devices that have the same ones agree.

pub mod level;
mod played;
pub mod rating;
pub mod rush;
pub mod skills;
pub mod training;

pub use played::Played;

/// The name of every game's first lesson.
pub const BASICS: &str = "basics";
