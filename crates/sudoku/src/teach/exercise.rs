use serde::{Deserialize, Serialize};

use crate::{Candidate, Technique};

/// What a drill asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exercise {
    Basics(Basic),
    Technique(Technique),
    /// Any move that one step proves, where the simplest is of this technique.
    Unnamed(Technique),
    /// A mistake from the player's own game. Its cell's digit is a right answer, and so is a step of
    /// the simplest technique.
    Correction(Slip, Technique),
}

/// A wrong digit that was put in, or an answer that was struck out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slip {
    pub at: Candidate,
    pub was_put: bool,
}

/// A step of the first lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Basic {
    Row,
    Column,
    Box,
    OnlyPlace,
    Note,
}
