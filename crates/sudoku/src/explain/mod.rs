//! A hint as a film: where to look, then the argument a sentence at a time, then the move.
//!
//! Nothing here has words or draws.

mod chains;
mod colouring;
mod film;
mod hints;
mod mark;
mod offer;
mod patterns;
mod sentence;
mod sets;
mod shapes;
mod singles;
mod step;
mod uniqueness;

pub use hints::{Available, HintRequest};
pub(crate) use hints::{available, hint, listed};
pub use mark::{Branch, Ink, Mark, removals_drawn};
pub use offer::Offer;
pub use sentence::{Coloured, Sentence, Topic};
pub use step::explain_step;
