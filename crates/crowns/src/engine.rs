//! Crowns as the mid-end runs it.

use midend::{Deal, Engine, Explains, Explanation};
use play::{Day, Rng};
use serde::{Deserialize, Serialize};

use crate::{
    Crowns, Flaw, Misread, Move, Puzzle, Reading, Technique,
    explain::{Chip, Mark, Topic, hint::hint},
    generate::deal_of,
    practice::opening_moves,
    teach::{puzzle_needing, review::review},
};
pub use crate::{
    explain::hint::Position, generate::Kind, practice::Practice, teach::review::Transcript,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    Generate(Kind),
    /// By the day's number.
    Daily(i32),
    /// The rows of a link.
    Link(String),
    /// A puzzle that ends a chapter, by the hardest technique that the chapter taught.
    Needing(Technique),
    /// A board with the player's marks on it, and how far to play on from them.
    Begun(Reading, Option<Practice>),
}

/// Why an order or an import cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BadPuzzle {
    Misread(Misread),
    Flaw(Flaw),
    NotOffered,
}

impl Explains for Crowns {
    type Topic = Topic;
    type Chip = Chip;
    type Mark = Mark;
    type Offer = Move;
}

impl Engine for Crowns {
    type Order = Order;
    type Problem = BadPuzzle;
    type Position = Position;
    type Transcript = Transcript;
    type Review = midend::Review<Self>;
    type Query = ();
    type Answer = ();

    const DEALER: &'static str = "crowns-worker";
    const TUTOR: &'static str = "crowns-worker";

    fn deal(order: &Order, rng: &mut Rng) -> Result<Deal, BadPuzzle> {
        let puzzle = match *order {
            Order::Generate(Kind { size, level }) => level
                .and_then(|level| crate::generate(size, level, rng).ok())
                .ok_or(BadPuzzle::NotOffered)?,
            Order::Daily(number) => crate::daily(Day::FIRST.plus(number)),
            Order::Link(ref rows) => read(rows)?,
            Order::Begun(ref reading, practice) => {
                let puzzle = read(&reading.rows)?;
                let moves = opening_moves(&puzzle, reading.crowns, reading.crosses, practice);
                return Ok(deal_of(&puzzle).with_moves(&moves));
            }
            Order::Needing(technique) => {
                puzzle_needing(technique, rng).ok_or(BadPuzzle::NotOffered)?
            }
        };
        Ok(deal_of(&puzzle))
    }

    fn explain(position: &Position) -> Option<Explanation<Self>> {
        hint(position)
    }

    fn review(transcript: &Self::Transcript) -> Option<Self::Review> {
        review(transcript)
    }

    fn answer((): &()) {}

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

fn read(text: &str) -> Result<Puzzle, BadPuzzle> {
    Puzzle::new(text.parse().map_err(BadPuzzle::Misread)?).map_err(BadPuzzle::Flaw)
}
