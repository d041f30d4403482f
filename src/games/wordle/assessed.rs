//! What the tutor needs in order to look over a finished game.

use midend::Session;
use wordle::{Wordle, engine::Transcript};

use super::words;
use crate::learn::coaching::Assessed;

impl Assessed for Wordle {
    async fn transcript(session: &Session<Self>) -> Option<Transcript> {
        let list = words::load(session.puzzle().language()).await.ok()?;
        Some(Transcript::new(session, list))
    }
}
