//! Hints, a line at a time, with what each draws. `en.json` has the lines.
//!
//! What a number needs is what it shows, less the mines known or supposed beside it.

pub(crate) mod film;
pub(crate) mod guess;
mod marks;
pub(crate) mod offer;
pub(crate) mod proof;
mod skill;

pub use marks::{Cells, Chance, Chip, Fault, Ink, Line, Mark, Number, Topic};
pub use skill::Skill;
