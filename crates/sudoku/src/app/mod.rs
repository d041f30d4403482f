//! Sudoku as the app sees it: what can be dealt, how a hint is told, and what an import found.
//!
//! Nothing here has words or draws.

mod dealing;
mod explain;
mod hints;
pub mod input;
mod mark;
mod offer;
mod reading;
mod sentence;
pub mod teaching;

use midend::{Deal, Engine, Explanation};
use play::Rng;
use serde::{Deserialize, Serialize};

pub use dealing::{BadPuzzle, Order};
pub use explain::{Coloured, WiderSentence, explain_deduction, explain_step};
pub use hints::{Available, HintRequest};
pub use mark::{Branch, Ink, Mark, removals_drawn};
pub use offer::Offer;
pub use reading::{Answer, Found, Query, Unread};
pub use sentence::Sentence;

use crate::{Move, Sudoku, methods::Method};

/// What an explanation is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    Technique(Method),
    Mistake,
    /// No technique applies.
    Beyond,
    /// The first lesson.
    Rules,
    /// A wrong move in a drill.
    WhyNot,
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
    type Review = midend::Review<Self>;
    type Query = Query;
    type Answer = Answer;

    const DEALER: &'static str = "sudoku-dealer";
    const TUTOR: &'static str = "sudoku-tutor";

    fn deal(order: &Order, rng: &mut Rng) -> Result<Deal, BadPuzzle> {
        dealing::deal(order, rng)
    }

    fn is_for_tutor(order: &Order) -> bool {
        matches!(order, Order::Chapter(_) | Order::Needing(_))
    }

    fn deal_in_tutor(order: &Order, rng: &mut Rng) -> Result<Deal, BadPuzzle> {
        dealing::deal_in_tutor(order, rng)
    }

    fn explain(request: &HintRequest) -> Option<Explanation<Self>> {
        hints::hint(request)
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

    fn is_turn(played: &Move) -> bool {
        !played.is_mark()
    }

    fn hint_survives(&self, hint: &Explanation<Self>, played: &Move) -> bool {
        let removals = removals_drawn(hint);
        self.only_marked(played)
            || (hint.offers.iter()).any(|offer| offer.is_under_way(self, played, &removals))
    }
}
