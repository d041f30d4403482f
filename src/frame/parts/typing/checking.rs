//! Whether a draft is a puzzle, which is asked again at every change.

use leptos::prelude::*;
use midend::{Deal, Engine, Reply, Request, wire};

use super::{Draft, Typed};
use crate::{
    platform::{
        history,
        scope::{spawn, watch},
        text::t,
        worker::Worker,
    },
    ui::grid::Spot,
};

/// What to tell the player of their draft, and what they can do with it.
#[derive(Clone, PartialEq, Eq)]
pub struct Verdict {
    pub text: String,
    pub is_error: bool,
    /// The address that plays it, or what to say when Play is pressed.
    pub address: Result<String, String>,
    /// The address that plays on to the hard part, if there is a way to go.
    pub hard_part: Option<String>,
    /// The first of the player's own entries that is wrong.
    pub wrong: Option<Spot>,
}

impl Verdict {
    pub fn error(text: String) -> Self {
        Self {
            is_error: true,
            ..Self::unfinished(text.clone(), text)
        }
    }

    /// What is no error until it is meant as a puzzle, and then is `refusal`.
    pub fn unfinished(text: String, refusal: String) -> Self {
        Self {
            text,
            is_error: false,
            address: Err(refusal),
            hard_part: None,
            wrong: None,
        }
    }

    pub fn failed() -> Self {
        Self::error(t!(typing.failed))
    }
}

/// What a worker deals for an order, unless it does not answer.
pub async fn deal<G: Engine>(worker: Worker, order: G::Order) -> Option<Result<Deal, G::Problem>> {
    let request = wire::encode(&Request::<G>::Deal(order, 0));
    match wire::decode::<Reply<G>>(&worker.ask(request).await?)? {
        Reply::Dealt(dealt) => Some(dealt),
        _ => None,
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Start {
    AsItStands,
    HardPart,
}

#[derive(Clone, Copy)]
pub struct Checker {
    pub verdict: RwSignal<Option<Verdict>>,
    /// What has been pressed since the last check.
    start: RwSignal<Option<Start>>,
}

impl Checker {
    pub fn of<T: Typed>(draft: Draft<T>) -> Self {
        let (verdict, start) = (RwSignal::new(None), RwSignal::new(None));
        let tutor = Worker::new(T::Game::TUTOR);
        // Each check cancels the one before.
        watch(move || {
            let (typed, meant) = (draft.typed.get(), start.get());
            start.update_untracked(|start| *start = None);
            spawn(async move {
                let found = typed.check(tutor).await;
                let address = (found
                    .hard_part
                    .clone()
                    .filter(|_| meant == Some(Start::HardPart)))
                .map_or(found.address.clone(), Ok);
                match meant.map(|_| address) {
                    None => verdict.set(Some(found)),
                    Some(Err(refusal)) => verdict.set(Some(Verdict::error(refusal))),
                    Some(Ok(address)) => {
                        draft.is_brought.set(false);
                        history::visit(&address);
                    }
                }
            });
        });
        Self { verdict, start }
    }

    /// Opens the puzzle, or says why it is none.
    pub fn play(self, start: Start) {
        self.start.set(Some(start));
    }

    pub fn wrong(self) -> Option<Spot> {
        self.verdict.read().as_ref()?.wrong
    }
}
