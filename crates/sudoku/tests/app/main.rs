//! Sudoku as the app sees it.

mod explanations;
mod input;
mod life;
mod orders;
#[path = "../reference/mod.rs"]
mod reference;
mod said;
mod teaching;
