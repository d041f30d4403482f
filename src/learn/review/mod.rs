//! A finished game played back: where the time went, and the simplest step at each key moment.
//!
//! While a [`Replay`] is open, the game puts a board of class `replay` on its stage.

mod card;
mod chart;
mod replay;

use leptos::prelude::*;
use midend::{Engine, Review, Session, Teaches};

use card::{Card, Wording};
pub use replay::Replay;

use crate::{
    frame::{ActiveGame, Narrator},
    platform::text::{Sentence, t},
    ui::{Button, Icon, Kind},
};

/// A game that is solved a find at a time.
pub trait Reviewed: Teaches<Review = Review<Self>, Move: PartialEq + Send + Sync> {}

impl<G: Teaches<Review = Review<G>, Move: PartialEq + Send + Sync>> Reviewed for G {}

#[component]
pub fn ReviewButton<G: Engine>(
    game: ActiveGame<G>,
    /// Makes the engine's transcript of a game.
    transcript: fn(&Session<G>) -> G::Transcript,
) -> impl IntoView {
    let open = move |_| {
        if let Some(transcript) = game.peek(transcript) {
            game.open_review(transcript);
        }
    };
    view! { <Button kind=Kind::Tool icon=Icon::REVIEW label=t!(review) on_click=open /> }
}

/// The chart and the scrubber, while the review is open.
#[component]
pub fn ReviewCard<G: Reviewed>(
    replay: Replay<G>,
    narrator: impl Narrator<G>,
    /// Says that the next find took this time.
    next_find: fn(String) -> String,
    /// Names the place of a wrong move.
    place: fn(&G::Move) -> Option<Sentence>,
) -> impl IntoView {
    view! {
        <Show when=move || replay.is_open()>
            <style>{include_str!("style.css")}</style>
            <Card replay narrator wording=Wording { next_find, place } />
        </Show>
    }
}
