//! Hints, a line at a time, with what each draws.
//!
//! `en.json` has the lines, and those of reviews and lessons. In them, "words" are the list's
//! answers that fit every row.

pub(crate) mod chips;
pub(crate) mod hint;
mod marks;

pub use chips::{Chip, Line};
pub use marks::{Highlight, Skill, Topic};

pub use crate::solver::{clues::Tile, patterns::Pattern};
