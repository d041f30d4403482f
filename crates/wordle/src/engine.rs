//! The word game as the mid-end runs it.

use midend::{Deal, Engine, Explains, Explanation};
use play::Rng;
use serde::{Deserialize, Serialize};

use crate::{
    Move, Word, Wordle,
    explain::{Chip, Highlight, Topic},
};
pub use crate::{
    explain::hint::View,
    teach::{
        review::{Review, ReviewedGuess, Split},
        transcript::Transcript,
        verdict::Verdict,
    },
};

/// The page has the word list, so it deals for itself, and has nothing else to ask.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Never {}

impl Explains for Wordle {
    type Topic = Topic;
    type Chip = Chip;
    type Mark = Highlight;
    type Offer = Word;
}

impl Engine for Wordle {
    type Order = Never;
    type Problem = Never;
    type Position = View;
    type Transcript = Transcript;
    type Review = Review;
    type Query = Never;
    type Answer = Never;

    const DEALER: &'static str = "wordle-worker";
    const TUTOR: &'static str = "wordle-worker";
    const TIMED: bool = false;

    fn deal(order: &Never, _: &mut Rng) -> Result<Deal, Never> {
        match *order {}
    }

    fn explain(view: &View) -> Option<Explanation<Self>> {
        view.explain()
    }

    fn review(transcript: &Transcript) -> Option<Review> {
        transcript.review()
    }

    fn answer(query: &Never) -> Never {
        match *query {}
    }

    fn score(&self) -> u32 {
        self.rows().len() as u32
    }

    fn next_move(&self, word: &Word, made: usize) -> Option<Move> {
        (made == 0).then_some(Move::Guess(*word))
    }

    fn is_turn(played: &Move) -> bool {
        matches!(played, Move::Guess(_))
    }
}
