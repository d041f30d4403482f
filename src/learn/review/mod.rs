//! A finished game played back: where the time went, and the simplest step at each key moment.

mod card;
mod chart;
mod key_moments;
mod replay;

use leptos::prelude::*;
use midend::{Review, Session};

use card::{Card, Wording};
pub use key_moments::KeyMoments;
pub use replay::Replay;

use super::coaching::{Assessed, CoachLines};
use crate::{
    frame::{ActiveGame, Narrator, ReviewViews},
    platform::text::{Sentence, t},
    ui::{Button, Icon, Kind},
};

/// A game that is solved a find at a time.
pub trait Reviewed: Assessed<Review = Review<Self>, Move: PartialEq + Send + Sync> {}

impl<G: Assessed<Review = Review<G>, Move: PartialEq + Send + Sync>> Reviewed for G {}

/// What is a game's own in its review.
pub struct Reviewer<G: Reviewed, N> {
    pub narrator: N,
    /// Makes the engine's transcript of a game.
    pub transcript: fn(&Session<G>) -> G::Transcript,
    /// Draws the position under the scrubber, as one element of class `replay`.
    pub board: fn(Replay<G>) -> AnyView,
    /// Says that the next find took this time.
    pub next_find: fn(String) -> String,
    /// Names the place of a wrong move.
    pub place: fn(&G::Move) -> Option<Sentence>,
}

impl<G: Reviewed, N: Narrator<G>> Reviewer<G, N> {
    pub fn views(self, game: ActiveGame<G>) -> ReviewViews {
        let Self {
            narrator,
            transcript,
            board,
            next_find,
            place,
        } = self;
        let replay = Replay::new(game);
        let is_open = move || replay.is_open();
        let open = move |_| {
            if let Some(transcript) = game.peek(transcript) {
                game.open_review(transcript);
            }
        };
        let card = move || {
            view! {
                <Show when=is_open>
                    <style>{include_str!("style.css")}</style>
                    <Card replay narrator wording=Wording { next_find, place } />
                </Show>
            }
        };
        let button = move || view! { <Button kind=Kind::Tool icon=Icon::REVIEW label=t!(review) on_click=open /> };
        ReviewViews {
            board: (move || view! { <Show when=is_open>{board(replay)}</Show> }).into(),
            card: card.into(),
            button: button.into(),
            remarks: (move || view! { <CoachLines game /> }).into(),
        }
    }
}
