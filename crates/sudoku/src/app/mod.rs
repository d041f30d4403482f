//! Sudoku as the app sees it: what can be dealt, how a hint is told, and what an import found.
//!
//! Nothing here has words or draws. It is the inside of the app, and no public interface.

mod dealing;
mod explain;
mod mark;
mod offer;
mod reading;
mod sentence;
pub mod teaching;

use midend::{Deal, Engine, Explanation};
use play::Rng;
use serde::{Deserialize, Serialize};

pub use dealing::{BadPuzzle, Order};
pub use explain::{explain_hint, explain_step};
pub use mark::{Branch, Ink, Mark};
pub use offer::Offer;
pub use reading::{Answer, Found, Query};
pub use sentence::Sentence;

use crate::{Move, Position, Sudoku, Technique};

/// What an explanation is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    Technique(Technique),
    Mistake,
    /// No technique applies.
    Beyond,
    /// The first lesson.
    Rules,
    /// A wrong move in a drill.
    WhyNot,
}

/// A position, with the settings that bear on its hint.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HintRequest {
    pub position: Position,
    /// Whether a digit that the hint places tidies the notes.
    pub tidy: bool,
}

impl Engine for Sudoku {
    type Order = Order;
    type Problem = BadPuzzle;
    type Position = HintRequest;
    type Topic = Topic;
    type Sentence = Sentence;
    type Mark = Mark;
    type Offer = Offer;
    type Transcript = teaching::Transcript;
    type Review = teaching::Review;
    type Query = Query;
    type Answer = Answer;

    const DEALER: &'static str = "sudoku-dealer";
    const TUTOR: &'static str = "sudoku-tutor";

    fn deal(order: &Order, rng: &mut Rng) -> Result<Deal, BadPuzzle> {
        dealing::deal(order, rng)
    }

    fn explain(HintRequest { position, tidy }: &HintRequest) -> Option<Explanation<Self>> {
        Some(explain_hint(&crate::hint(position)?, position, *tidy))
    }

    fn review(transcript: &Self::Transcript) -> Option<Self::Review> {
        teaching::review(transcript)
    }

    fn answer(query: &Query) -> Answer {
        reading::answer(query)
    }

    fn score(&self) -> u32 {
        self.mistakes_made()
    }

    fn next_move(&self, offer: &Offer, made: usize) -> Option<Move> {
        (made == 0).then(|| offer.action(self))
    }

    fn hint_survives(&self, hint: &Explanation<Self>, played: &Move) -> bool {
        (hint.offers.iter()).any(|offer| offer.is_under_way(self, played))
    }
}
