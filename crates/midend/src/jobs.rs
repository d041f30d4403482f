//! The one route to the workers. A page only ever meets the workers of its own release.

use play::Rng;
use serde::{Deserialize, Serialize};

use crate::{Deal, Engine, Explanation, wire};

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Request<G: Engine> {
    /// An order and a seed.
    Deal(G::Order, u64),
    Explain(G::Position),
    Review(G::Transcript),
    Query(G::Query),
    /// An encoded [`crate::LessonRequest`], which keeps the code for lessons out of a game's page.
    Lesson(Vec<u8>),
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Reply<G: Engine> {
    Dealt(Result<Deal, G::Problem>),
    Explained(Option<Explanation<G>>),
    Reviewed(Option<G::Review>),
    Answered(G::Answer),
    Lesson(Vec<u8>),
}

impl<G: Engine> Request<G> {
    pub fn is_for_dealer(&self) -> bool {
        matches!(self, Self::Deal(order, _) if !G::is_for_tutor(order))
    }

    pub fn run(&self) -> Reply<G> {
        match self {
            Self::Deal(order, seed) => Reply::Dealt(G::deal_in_tutor(order, &mut Rng::new(*seed))),
            Self::Explain(position) => Reply::Explained(G::explain(position)),
            Self::Review(transcript) => Reply::Reviewed(G::review(transcript)),
            Self::Query(query) => Reply::Answered(G::answer(query)),
            Self::Lesson(_) => Reply::Lesson(Vec::new()),
        }
    }
}

fn deal<G: Engine>(order: &G::Order, seed: u64) -> Reply<G> {
    Reply::Dealt(G::deal(order, &mut Rng::new(seed)))
}

/// Runs an encoded request. The reply to one that cannot be read is empty, which the page takes as
/// a failure.
pub fn serve<G: Engine>(request: &[u8]) -> Vec<u8> {
    wire::decode::<Request<G>>(request).map_or_else(Vec::new, |job| wire::encode(&job.run()))
}

/// The same for deals alone, so that a first game need not download its tutor.
pub fn serve_deals<G: Engine>(request: &[u8]) -> Vec<u8> {
    match wire::decode::<Request<G>>(request) {
        Some(Request::Deal(order, seed)) => wire::encode(&deal::<G>(&order, seed)),
        _ => Vec::new(),
    }
}
