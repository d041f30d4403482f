use play::{Game, Rng};
use serde::{Deserialize, Serialize};

use crate::{Explains, Explanation, Wire};

/// What a game brings to the app besides its rules: dealing, explaining and reviewing.
///
/// The functions without `self` run in a worker, and the page links none of their code. An engine
/// has no language and no drawing: it gives lines and marks, which the page fills in and draws.
pub trait Engine: Game + Explains {
    /// What to deal: a level, a day, a link.
    type Order: Wire;
    /// Why an order cannot be dealt.
    type Problem: Wire;
    /// All that a hint may know.
    type Position: Wire;
    /// All that a review needs of a finished game.
    type Transcript: Wire;
    type Review: Wire;
    /// Any other work for the tutor, such as reading an import.
    type Query: Wire;
    type Answer: Wire;

    /// The binary of `crates/worker` that deals.
    const DEALER: &'static str;
    /// The binary that does everything else. It may be the dealer.
    const TUTOR: &'static str;
    /// Whether the game has a clock, and so can be paused.
    const TIMED: bool = true;
    /// Whether a lost daily can be tried again, which keeps the streak and counts for nothing else.
    const DAILY_CAN_BE_RETRIED: bool = false;

    fn deal(order: &Self::Order, rng: &mut Rng) -> Result<Deal, Self::Problem>;

    /// Whether an order needs code that only the tutor has, so that it goes there.
    fn is_for_tutor(_order: &Self::Order) -> bool {
        false
    }

    /// [`Engine::deal`] as the tutor does it, for those orders too.
    fn deal_in_tutor(order: &Self::Order, rng: &mut Rng) -> Result<Deal, Self::Problem> {
        Self::deal(order, rng)
    }

    /// The simplest thing to do next, and why. `None` only where nothing is left to do.
    fn explain(position: &Self::Position) -> Option<Explanation<Self>>;

    fn review(transcript: &Self::Transcript) -> Option<Self::Review>;

    fn answer(query: &Self::Query) -> Self::Answer;

    /// The [`store::End::score`] of this game, were it to end now.
    fn score(&self) -> u32;

    /// The next move that carries out an offer, after `made` of them, until none is left.
    fn next_move(&self, offer: &Self::Offer, made: usize) -> Option<Self::Move>;

    /// Whether a hint still holds after `played`, as when the player is carrying it out by hand.
    fn hint_survives(&self, _hint: &Explanation<Self>, _played: &Self::Move) -> bool {
        false
    }

    /// Whether a move makes another position to be helped with, as a mark or a change of mode does not.
    fn is_turn(_played: &Self::Move) -> bool {
        true
    }

    /// Whether there is anything to think about before the first move, so that the clock runs.
    fn can_be_studied(&self) -> bool {
        true
    }

    /// The puzzle on which another try begins.
    fn puzzle_for_retry(puzzle: &Self::Puzzle) -> Self::Puzzle {
        puzzle.clone()
    }
}

/// A puzzle to start on, and any moves that are already made, as the text that records hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub puzzle: String,
    pub level: u8,
    pub moves: Vec<String>,
}

impl Deal {
    pub fn new(puzzle: &impl ToString, level: u8) -> Self {
        Self {
            puzzle: puzzle.to_string(),
            level,
            moves: Vec::new(),
        }
    }

    /// The game on this puzzle after these moves, unless one cannot be read or is refused.
    pub fn replay<G: Game>(&self) -> Option<G> {
        let mut game = G::start(&self.puzzle.parse().ok()?);
        for text in &self.moves {
            game.play(&text.parse().ok()?).ok()?;
        }
        Some(game)
    }

    #[must_use]
    pub fn with_moves(mut self, moves: &[impl ToString]) -> Self {
        self.moves = moves.iter().map(ToString::to_string).collect();
        self
    }
}
