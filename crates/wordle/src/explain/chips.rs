//! What lines point at.

use play::Value;
use serde::{Deserialize, Serialize};

use crate::{
    Letter, Word,
    solver::{clues::Tile, patterns::Pattern},
};

pub type Line = play::Line<Chip>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Chip {
    Tile(Tile),
    /// A letter that is not in the word. Where it was tried does not matter.
    Grey(Tile),
    /// Its key on the keyboard.
    Letter(Letter),
    Word(Word),
    /// How a word begins or ends.
    Part(Vec<Letter>),
    Pattern(Pattern),
    /// A place in the word, from 0.
    Place(u8),
}

play::chips!(Chip: Tile, Letter, Word);

/// "a, b and c".
pub fn all<T: Copy + Into<Value<Chip>>>(items: &[T]) -> Value<Chip> {
    Value::all(items.iter().copied())
}

pub fn greys(tiles: &[Tile]) -> Value<Chip> {
    Value::all(tiles.iter().copied().map(Chip::Grey))
}
