use serde::{Deserialize, Serialize};

use crate::{Cell, explain::Skill};

/// What a drill asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    Dig(Cell),
    Flag(Cell),
    /// Any chord that opens something.
    Chord,
    AnySafeCell,
    /// A dig or a new flag that logic proves.
    AnyMove,
    /// A flag or a dig on this cell. Other true moves may lead up to it.
    Decide(Cell),
    /// A move that any instance of the skill proves.
    Skill(Skill),
    Win,
}
