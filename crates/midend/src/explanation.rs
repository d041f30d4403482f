use play::Line;
use serde::{Deserialize, Serialize};

use crate::Wire;

/// What a game's explanations are made of.
pub trait Explains: Clone + 'static {
    /// What an explanation is about, such as a technique. It gives the title and the lesson.
    type Topic: Wire;
    /// Something on the board that a [`play::Line`] points at.
    type Chip: Wire;
    /// Something that an explanation draws on the board.
    type Mark: Wire;
    /// What an explanation offers to do on the board.
    type Offer: Wire;
}

/// A short film that says why something is so. Hints, losses, reviews and lessons are all told so.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Explanation<G: Explains> {
    pub topic: G::Topic,
    /// At least one. The first of a hint says only where to look.
    pub frames: Vec<Frame<G>>,
    /// What the player may have done on the board, the usual choice first.
    pub offers: Vec<G::Offer>,
}

/// One sentence, and all that is drawn with it.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Frame<G: Explains> {
    pub sentence: Line<G::Chip>,
    pub marks: Vec<G::Mark>,
    /// Whether reaching it counts as one more hint. A hint's first frame always does.
    pub is_another_hint: bool,
}

impl<G: Explains> Frame<G> {
    pub fn new(sentence: Line<G::Chip>, marks: Vec<G::Mark>) -> Self {
        Self {
            sentence,
            marks,
            is_another_hint: false,
        }
    }

    #[must_use]
    pub fn another_hint(mut self) -> Self {
        self.is_another_hint = true;
        self
    }
}
