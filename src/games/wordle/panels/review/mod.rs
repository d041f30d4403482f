//! The review of a game, whether it was played here or elsewhere.

mod elsewhere;
mod guesses;

use leptos::prelude::*;
use midend::Command;
use wordle::Wordle;

use crate::{frame::ActiveGame, games::wordle::words::Words, platform::text::t};
pub use elsewhere::{ElsewherePage, elsewhere_address};
use guesses::ReviewedGuesses;

/// The review of the game on screen, while it is open.
#[component]
pub fn OwnReview(game: ActiveGame<Wordle>, words: Words) -> impl IntoView {
    let review = Memo::new(move |_| game.with_review(Clone::clone));
    move || {
        let (review, close) = (review.get()?, move || game.send(Command::CloseReview));
        Some(
            view! { <ReviewedGuesses game words review close_label=t!(wordle.review.close) on_close=close /> },
        )
    }
}
