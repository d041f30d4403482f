//! What the tutor needs in order to look over a finished game.

use midend::Session;
use minesweeper::{Minesweeper, engine::Transcript};

use crate::learn::coaching::Assessed;

impl Assessed for Minesweeper {
    async fn transcript(session: &Session<Self>) -> Option<Transcript> {
        Some(Transcript::of(session))
    }
}
