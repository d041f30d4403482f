//! Crowns, as the command and the app see it.

mod engine;
mod reading;
mod reference;
mod rules;
mod solver;
mod teaching;

use crowns::{Cell, Puzzle};

const ROWS: &str = "EEEECCA/BBEECCA/GDEECCF/GDDEEFF/GGEEEFF/GGGGFFF/GGGGFFF";

/// Its crowns are in columns 7, 1, 5, 2, 4, 6 and 3.
fn puzzle() -> Puzzle {
    Puzzle::new(ROWS.parse().unwrap()).unwrap()
}

/// By its row and column from 1.
fn cell(row: u8, column: u8) -> Cell {
    Cell::new(row - 1, column - 1).unwrap()
}
