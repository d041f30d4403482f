//! Sudoku as the app sees it.

mod explanations;
mod input;
mod life;
mod orders;
mod teaching;
