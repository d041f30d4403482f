//! A game's requests to its workers.

use std::cell::RefCell;

use leptos::prelude::*;
use midend::{Engine, Event, Reply, Request, Ticket, wire};

use super::ActiveGame;
use crate::platform::{scope::spawn, worker::Worker};

pub(super) struct Workers {
    dealer: Worker,
    tutor: Worker,
    /// The scope of the machine's request. Ending it cancels the request.
    request: RefCell<Option<Owner>>,
}

impl Workers {
    pub(super) fn new(dealer_name: &str, tutor_name: &str) -> Self {
        let dealer = Worker::new(dealer_name);
        let tutor = match tutor_name == dealer_name {
            true => dealer,
            false => Worker::new(tutor_name),
        };
        let request = RefCell::default();
        Self {
            dealer,
            tutor,
            request,
        }
    }

    pub(super) fn cancel(&self) {
        if let Some(request) = self.request.take() {
            request.cleanup();
        }
    }
}

impl<G: Engine> ActiveGame<G> {
    /// Starts the dealer ahead of its first order.
    pub fn warm_up_dealer(self) {
        self.inner.read_value().workers.dealer.warm_up();
    }

    pub fn warm_up_tutor(self) {
        self.tutor().warm_up();
    }

    pub fn tutor(self) -> Worker {
        self.inner.read_value().workers.tutor
    }

    /// Asks the tutor something that is no part of the game's life. There is no answer if the worker
    /// fails, and dropping the future cancels the work.
    pub async fn query(self, query: G::Query) -> Option<G::Answer> {
        match self.request(&Request::Query(query)).await? {
            Reply::Answered(answer) => Some(answer),
            _ => None,
        }
    }

    pub fn request(self, request: &Request<G>) -> impl Future<Output = Option<Reply<G>>> + use<G> {
        let workers = &self.inner.get_value().workers;
        let worker = match request.is_for_dealer() {
            true => workers.dealer,
            false => workers.tutor,
        };
        let reply = worker.ask(wire::encode(request));
        async { wire::decode(&reply.await?) }
    }

    pub(super) fn ask(self, ticket: Ticket, request: &Request<G>) {
        let (reply, scope) = (self.request(request), Owner::new());
        scope.with(|| spawn(async move { _ = self.handle(Event::Replied(ticket, reply.await)) }));
        self.inner.get_value().workers.request.replace(Some(scope));
    }
}
