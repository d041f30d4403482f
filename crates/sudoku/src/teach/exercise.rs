use serde::{Deserialize, Serialize};

use crate::Technique;

/// What a drill asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exercise {
    Basics(Basic),
    Technique(Technique),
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
