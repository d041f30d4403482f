//! Lessons, drills and the review of a finished game.
//!
//! A technique is taught once it has a place in [`CHAPTERS`]. If it is rare, it also needs lines in
//! `rare-positions.txt`, which the `rare-positions` example prints.

mod assessment;
mod basics;
mod drill;
mod example;
mod exercise;
mod judge;
mod path;
mod positions;
mod puzzles;
mod refutation;
mod review;
mod stored;

pub(crate) use assessment::{assess, usual_par};
pub use drill::is_answered_with_a_digit;
pub(crate) use drill::{fresh, question};
pub use example::{Example, example};
pub use exercise::{Basic, Exercise, Slip};
pub(crate) use judge::judge;
pub(crate) use path::RUSH;
pub use path::{CHAPTERS, Chapter};
pub use positions::{any_clues, harvest};
pub use puzzles::{chapter_puzzle, technique_puzzle};
pub(crate) use review::moment_at;
pub use review::{Transcript, review};

use crate::explain::Line;

/// A sentence of a lesson's introduction. The page has those texts, since it divides each into
/// sentences once it knows the language.
pub fn prose(words: &str) -> Line {
    play::say!(prose, words = words.to_owned())
}
