//! Cells, and the rows, columns and regions that they make up.

mod cell;
mod regions;
mod unit;

pub(crate) use cell::LARGEST;
pub use cell::{Cell, Cells};
pub use regions::Regions;
pub use unit::Unit;
pub(crate) use unit::Units;

/// Text that is not a puzzle or a move as saves hold them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("malformed text")]
pub struct Malformed;
