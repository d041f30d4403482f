//! The overlay that shows each covered cell's chance of being a mine.

use std::cell::RefCell;

use minesweeper::Minesweeper;
use worker::minesweeper::{Chances, Job, Reply};

use super::{page::tool, round::Round};
use crate::{
    platform::{
        scope::{Global, steady, watch},
        text::t,
    },
    ui::{
        dom::{El, el},
        messages::{announce, toast},
    },
};

#[derive(Default)]
pub struct Overlay {
    pub is_on: Global<bool>,
    is_estimate: Global<bool>,
    chances: RefCell<Chances>,
}

impl Overlay {
    /// A cell's chance in thousandths, and whether it is exact.
    pub fn permille(&self, index: usize) -> Option<(u16, bool)> {
        let chances = self.chances.borrow();
        Some((*chances.cells.get(index)?, chances.exact))
    }

    /// The same in percent. Only a certainty is 0 or 100.
    pub fn percent(&self, index: usize) -> Option<(u8, bool)> {
        let (permille, exact) = self.permille(index)?;
        let percent = if permille % 1000 == 0 {
            permille / 10
        } else {
            ((permille + 5) / 10).clamp(1, 99)
        };
        Some((percent as u8, exact))
    }
}

pub fn toggle(round: &Round) {
    if round.unlaid().is_some() {
        toast(&t!("minesweeper.dig-first"));
    } else if round.overlay.is_on.get() {
        round.overlay.is_on.set(false);
    } else if round.phase().takes_moves() {
        round.table.edit(&|session| session.assist());
        round.overlay.is_on.set(true);
    }
}

pub fn follow_game(round: &Round) {
    // It goes off with its game, so that it never costs the next one its best time.
    round.watch(|round| {
        let is_assisted = round.table.with(|session| session.is_assisted()) == Some(true);
        if round.phase().is_over() || !is_assisted {
            round.overlay.is_on.set(false);
        }
    });
    // Flags make no difference to the odds.
    let opened = steady(round.bound(|round| {
        round.turn();
        round.game(Minesweeper::points).unwrap_or(0) as usize
    }));
    let round = round.share();
    watch(move || {
        if !round.overlay.is_on.get() {
            round.overlay.chances.take();
            return round.view.touch();
        }
        leptos::prelude::Track::track(&opened);
        if let Some(position) = round.game(Minesweeper::position) {
            round.ask(&Job::Odds(position), Box::new(show));
        }
    });
}

fn show(round: &Round, reply: Reply) {
    let Reply::Odds(chances) = reply else {
        round.overlay.is_on.set(false);
        return toast(&t!("worker.failed"));
    };
    round.overlay.is_estimate.set(!chances.exact);
    round.overlay.chances.replace(chances);
    round.view.touch();
}

pub fn card(round: &Round, slot: &El) {
    if round.overlay.is_on.get() {
        let text = t!(match round.overlay.is_estimate.get() {
            true => "minesweeper.odds.estimate",
            false => "minesweeper.odds.exact",
        });
        announce(&text);
        let close = tool(round, "round", "close", "minesweeper.odds.close", toggle);
        slot.push(
            el("div.card.hint.legend")
                .child(el("p").text(&text))
                .child(close),
        );
    }
}
