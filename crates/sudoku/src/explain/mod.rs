//! A hint as a film: where to look, then the argument a sentence at a time, then the move.
//!
//! `en.json` has the lines. The page fills them in, and draws the marks.

mod chains;
mod colouring;
mod film;
mod hints;
mod line;
mod mark;
mod offer;
mod patterns;
mod sets;
mod shapes;
mod singles;
mod step;
mod sums;
mod uniqueness;

pub(crate) use film::leaves;
pub use hints::{Available, HintRequest};
pub(crate) use hints::{available, hint, listed};
pub use line::{Chip, Line, Topic};
pub use mark::{Branch, Ink, Mark, removals_drawn};
pub use offer::Offer;
pub use step::explain_step;
pub use sums::spelt_out;
