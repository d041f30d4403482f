//! What the tutor needs in order to look over a finished game.

use crowns::{Crowns, engine::Transcript};
use midend::Session;

use crate::learn::coaching::Assessed;

impl Assessed for Crowns {
    async fn transcript(session: &Session<Self>) -> Option<Transcript> {
        Some(Transcript::new(session))
    }
}
