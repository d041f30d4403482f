//! A finished game played back: where the time went, and the simplest step at each key moment.

mod card;
mod chart;
mod replay;

use leptos::prelude::*;
use sudoku::{Sudoku, app::teaching::Transcript};

use card::Card;
pub use replay::Replay;

use super::board::Board;
use crate::{
    frame::ActiveGame,
    platform::text::t,
    ui::{Button, Icon},
};

#[component]
pub fn ReviewButton(game: ActiveGame<Sudoku>) -> impl IntoView {
    let open = move |_| {
        let hints = game.hints_at();
        if let Some(transcript) = game.peek(|session| Transcript::new(session, hints)) {
            game.open_review(transcript);
        }
    };
    view! { <Button icon=Icon::REVIEW label=t!(sudoku.review) on:click=open /> }
}

/// The position under the scrubber, which takes the game's place on the stage.
#[component]
pub fn ReviewBoard(replay: Replay) -> impl IntoView {
    view! {
        <Show when=move || replay.is_open()>
            <Board scene=move || replay.scene() class:replay=true />
        </Show>
    }
}

/// The chart and the scrubber, while the review is open.
#[component]
pub fn ReviewCard(replay: Replay) -> impl IntoView {
    view! {
        <Show when=move || replay.is_open()>
            <Card replay />
        </Show>
    }
}
