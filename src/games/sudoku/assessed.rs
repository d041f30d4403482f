//! What the tutor needs in order to look over a finished game.

use midend::Session;
use sudoku::{Sudoku, teach::Transcript};

use crate::learn::coaching::Assessed;

impl Assessed for Sudoku {
    async fn transcript(session: &Session<Self>) -> Option<Transcript> {
        Some(Transcript::new(session))
    }
}
