//! Having the games' workers deal a pack, one puzzle after another.

use crowns::Crowns;
use leptos::prelude::*;
use midend::{Engine, Reply, Request, wire};
use sudoku::Sudoku;

use super::{contents::PuzzleKind, puzzle::Puzzle};
use crate::platform::{
    self,
    scope::{spawn, watch},
    worker::Worker,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Dealing { done: usize, of: usize },
    Ready(usize),
    Failed,
}

#[derive(Clone, Copy)]
pub struct Dealer {
    wanted: Memo<Vec<PuzzleKind>>,
    /// All that has been dealt, so that a change of the contents keeps the puzzles that still fit.
    stock: RwSignal<Vec<(PuzzleKind, Puzzle)>>,
    has_failed: RwSignal<bool>,
    afresh: Trigger,
    sudoku: Worker,
    crowns: Worker,
}

impl Dealer {
    pub fn new(wanted: Memo<Vec<PuzzleKind>>) -> Self {
        let dealer = Self {
            wanted,
            stock: RwSignal::default(),
            has_failed: RwSignal::new(false),
            afresh: Trigger::new(),
            sudoku: Worker::new(Sudoku::DEALER),
            crowns: Worker::new(Crowns::DEALER),
        };
        watch(move || {
            wanted.track();
            dealer.afresh.track();
            dealer.has_failed.set(false);
            spawn(async move { dealer.has_failed.set(dealer.fill().await.is_none()) });
        });
        dealer
    }

    pub fn deal_afresh(self) {
        self.stock.write().clear();
        self.afresh.notify();
    }

    pub fn progress(self) -> Progress {
        let places = self.places();
        match (places.iter().flatten().count(), places.len()) {
            (done, of) if done == of => Progress::Ready(of),
            _ if self.has_failed.get() => Progress::Failed,
            (done, of) => Progress::Dealing { done, of },
        }
    }

    /// The puzzles, once they are all there.
    pub fn pack(self) -> Option<Vec<Puzzle>> {
        let places: Option<Vec<usize>> = self.places().into_iter().collect();
        let stock = self.stock.read();
        Some(
            places?
                .into_iter()
                .map(|place| stock[place].1.clone())
                .collect(),
        )
    }

    /// Where each puzzle of the pack is in the stock.
    fn places(self) -> Vec<Option<usize>> {
        let (wanted, stock) = (self.wanted.get(), self.stock.read());
        let place = |(number, kind): (usize, &PuzzleKind)| {
            let earlier = wanted[..number].iter().filter(|it| *it == kind).count();
            (0..stock.len())
                .filter(|&place| stock[place].0 == *kind)
                .nth(earlier)
        };
        wanted.iter().enumerate().map(place).collect()
    }

    async fn fill(self) -> Option<()> {
        while let Some(missing) = self.places().iter().position(Option::is_none) {
            let kind = self.wanted.get()[missing];
            let dealt = (kind, self.deal(kind).await?);
            if !self.stock.read().contains(&dealt) {
                self.stock.write().push(dealt);
            }
        }
        Some(())
    }

    async fn deal(self, kind: PuzzleKind) -> Option<Puzzle> {
        match kind {
            PuzzleKind::Sudoku(kind, level) => {
                let order = sudoku::engine::Order::Generate(kind, level);
                let text = ask::<Sudoku>(self.sudoku, order).await?;
                Some(Puzzle::sudoku(&text.parse().ok()?))
            }
            PuzzleKind::Crowns(size, level) => {
                let kind = crowns::engine::Kind::new(size, level);
                let text =
                    ask::<Crowns>(self.crowns, crowns::engine::Order::Generate(kind)).await?;
                Some(Puzzle::crowns(&text.parse().ok()?, kind))
            }
        }
    }
}

/// The text of a new puzzle.
async fn ask<G: Engine>(worker: Worker, order: G::Order) -> Option<String> {
    let reply = worker.ask(wire::encode(&Request::<G>::Deal(order, platform::random())));
    match wire::decode(&reply.await?)? {
        Reply::<G>::Dealt(deal) => Some(deal.ok()?.puzzle),
        _ => None,
    }
}
