//! Crowns as the app sees it: what can be dealt, how a hint is told, and what is taught.
//!
//! Nothing here has words or draws.

mod dealing;
mod explain;
mod hint;
mod sentence;
pub mod teaching;

use midend::{Deal, Engine, Explanation};
use play::Rng;

pub use dealing::{BadPuzzle, Kind, Order};
pub use hint::Position;
pub use sentence::{Ink, Mark, Sentence, Topic};

use crate::{Cell, Cells, Crowns, Move, Regions, Unit};

impl Engine for Crowns {
    type Order = Order;
    type Problem = BadPuzzle;
    type Position = Position;
    type Topic = Topic;
    type Sentence = Sentence;
    type Mark = Mark;
    type Offer = Move;
    type Transcript = teaching::Transcript;
    type Review = midend::Review<Self>;
    /// The bytes of a text to import.
    type Query = Vec<u8>;
    /// Its board, as a link holds it.
    type Answer = Result<String, BadPuzzle>;

    const DEALER: &'static str = "crowns-worker";
    const TUTOR: &'static str = "crowns-worker";

    fn deal(order: &Order, rng: &mut Rng) -> Result<Deal, BadPuzzle> {
        dealing::deal(order, rng)
    }

    fn explain(position: &Position) -> Option<Explanation<Self>> {
        hint::hint(position)
    }

    fn review(transcript: &Self::Transcript) -> Option<Self::Review> {
        teaching::review(transcript)
    }

    fn answer(bytes: &Vec<u8>) -> Self::Answer {
        dealing::read(&play::decode_text(bytes)).map(|puzzle| puzzle.regions.to_string())
    }

    fn score(&self) -> u32 {
        self.mistakes()
    }

    fn next_move(&self, offer: &Move, made: usize) -> Option<Move> {
        (made == 0).then_some(*offer)
    }

    fn hint_survives(&self, hint: &Explanation<Self>, played: &Move) -> bool {
        match (&hint.offers[..], *played) {
            // The first of a crown's two taps.
            (
                &[
                    Move::Hint {
                        crown: Some(crown), ..
                    },
                ],
                Move::Cross(cells),
            ) => cells == crown.into(),
            (&[Move::Hint { crosses, .. }], Move::Cross(cells)) => {
                cells.is_within(crosses) && !crosses.is_within(self.crosses())
            }
            _ => false,
        }
    }
}

/// The letter that names a region, on the board and in sentences.
pub fn letter(regions: &Regions, region: u8) -> char {
    regions.letter(region)
}

/// The first cell of each piece of each region, which carries the letter.
pub fn labelled_cells(regions: &Regions) -> Cells {
    let (mut labelled, mut rest) = (Cells::NONE, regions.all());
    while let Some(cell) = rest.first() {
        labelled |= cell;
        rest -= regions.region_around(cell).piece(cell);
    }
    labelled
}

/// The unit that two cells share, a line before a region.
pub fn shared_unit(regions: &Regions, one: Cell, other: Cell) -> Option<Unit> {
    (regions.units_at(one) & regions.units_at(other)).last()
}
