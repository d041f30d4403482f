//! Telling what one cell of a Sudoku holds. It is public for the example `train`, which makes the
//! weights.

mod ink;
mod network;

pub use ink::Ink;
pub use network::{HANDWRITTEN, LAYERS, Layer, Network, OTHER, SIDE, Verdict};
