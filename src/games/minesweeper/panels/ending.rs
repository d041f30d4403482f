//! Which card and which position a finished game shows: its loss, its result or its review.

use leptos::prelude::*;
use midend::Session;
use minesweeper::{Minesweeper, Tile};

use super::{
    loss::{Ending, LossActions},
    replay::Replay,
    result::GameResult,
    review::ReviewCard,
};
use crate::{
    platform::{
        scope::{on_leave, watch},
        text::t,
    },
    ui::messages::announce,
};

/// The least side of a cell while a position is looked at closely, in CSS pixels.
const CLOSE_ZOOM: u32 = 18;

/// An explanation takes this card's place while it is open.
#[component]
pub fn EndingCard(ending: Ending) -> impl IntoView {
    let live = ending.live;
    let (game, view) = (live.game, live.board.view);
    let is_explaining = Memo::new(move |_| game.hint_state().is_some());
    let is_reviewing = Memo::new(move |_| game.with_review(|_| ()).is_some());
    let is_waiting = Memo::new(move |_| ending.is_waiting.get());
    on_leave(move || {
        live.earlier.set(None);
        view.impose_zoom(None);
    });
    let card = move || {
        let _ = game.generation();
        let (is_reviewing, is_waiting) = (is_reviewing.get(), is_waiting.get());
        let replay = Replay::new(game)?;
        let last = replay.length().saturating_sub(1);
        let hit = |session: &Session<Minesweeper>| {
            let game = session.game();
            game.size()
                .cells()
                .find(|&cell| game.tile(cell) == Tile::Detonated)
        };
        let loss = untrack(|| ending.with_loss(|loss| (loss.moves, Some(loss.cell))));
        let (moves, fatal) = loss.unwrap_or_else(|| (last, game.peek(hit).flatten()));
        watch(move || {
            let moves = match (is_explaining.get(), is_reviewing) {
                (true, true) => Some(last),
                (false, true) => Some(replay.at.get()),
                (is_explaining, false) => (is_explaining || is_waiting).then_some(moves),
            };
            if let Some(cell) = moves.and_then(|moves| replay.cell_of_move(moves)) {
                view.move_cursor(cell);
            }
            view.impose_zoom(Some(moves.map_or(0, |_| CLOSE_ZOOM)));
            let fatal = fatal.filter(|_| !is_reviewing);
            live.earlier
                .set(moves.map(|moves| replay.position(moves, fatal)));
        });
        Some(match (is_reviewing, is_waiting) {
            (true, _) => untrack(|| view! { <ReviewCard live replay /> }.into_any()),
            (_, true) => untrack(|| view! { <Unexplained ending /> }.into_any()),
            _ if is_explaining.get() => ().into_any(),
            _ => untrack(|| view! { <GameResult ending /> }.into_any()),
        })
    };
    view! { <div class="ending" hidden=move || is_explaining.get()>{card}</div> }
}

/// A loss, until its explanation comes.
#[component]
fn Unexplained(ending: Ending) -> impl IntoView {
    announce(t!(minesweeper.lost));
    view! {
        <section class="card hint">
            <header>
                <h2>{t!(minesweeper.lost)}</h2>
            </header>
            <p>{t!(waiting.review)}</p>
            <LossActions ending />
        </section>
    }
}
