//! The overlay that shows each covered cell's chance of being a mine.

use leptos::prelude::*;
use midend::{Command, Session};
use minesweeper::engine::{Answer, Chances, Query};
use store::HelpKind;

use super::LiveBoard;
use crate::{
    platform::{
        global::set_if_changed,
        scope::{spawn, watch},
        text::t,
    },
    ui::{
        Button, Icon, Kind,
        messages::{announce, toast},
    },
};

#[derive(Clone, Copy)]
pub struct Odds {
    live: LiveBoard,
    pub is_on: RwSignal<bool>,
}

impl Odds {
    pub fn new(live: LiveBoard) -> Self {
        let (game, is_on) = (live.game, live.game.remember("odds", false));
        // It goes off with its game, so that it never costs the next one its best time.
        let asked_in = game.remember("odds/game", None);
        watch(move || {
            game.generation();
            let id = game.peek(Session::id);
            if game.phase().is_over() || id.is_some() && id != asked_in.get_untracked() {
                set_if_changed(is_on, false);
            }
            asked_in.set(id.or(asked_in.get_untracked()));
        });
        // Flags make no difference to the odds.
        let opened =
            Memo::new(move |_| game.with(|session| (session.id(), session.game().points())));
        let odds = Self { live, is_on };
        watch(move || match is_on.get() && opened.get().is_some() {
            true => spawn(odds.work_out()),
            false => set_if_changed(live.board.odds, Chances::default()),
        });
        odds
    }

    async fn work_out(self) {
        let game = self.live.game;
        let Some(position) = game.peek(|session| session.game().position()) else {
            return;
        };
        if let Some(Answer::Odds(chances)) = game.query(Query::Odds(position)).await {
            game.send(Command::Count(HelpKind::Aid));
            return self.live.board.odds.set(chances);
        }
        self.is_on.set(false);
        toast(t!(waiting.failed));
    }

    pub fn toggle(self) {
        let game = self.live.game;
        if self.live.unlaid().is_some() {
            toast(t!(minesweeper.dig_first));
        } else if self.is_on.get_untracked() {
            self.is_on.set(false);
        } else if untrack(|| game.phase()).takes_moves() {
            self.is_on.set(true);
        }
    }
}

#[component]
pub fn OddsLegend(odds: Odds) -> impl IntoView {
    let is_estimate = Memo::new(move |_| {
        odds.live
            .board
            .odds
            .read()
            .at(0)
            .is_some_and(|it| !it.is_exact)
    });
    let text = move || {
        let text = match is_estimate.get() {
            true => t!(minesweeper.odds.estimate),
            false => t!(minesweeper.odds.exact),
        };
        announce(text.clone());
        text
    };
    view! {
        <Show when=move || odds.is_on.get()>
            <div class="card legend">
                <p>{text}</p>
                <Button
                    kind=Kind::Round
                    icon=Icon::CLOSE
                    label=t!(minesweeper.odds.close)
                    on_click=move |_| odds.toggle()
                />
            </div>
        </Show>
    }
}
