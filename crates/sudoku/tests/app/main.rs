//! Sudoku as the app sees it.

mod explanations;
mod life;
mod orders;
mod teaching;
