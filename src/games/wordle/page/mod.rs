//! The screen of a game: a daily, a practice word or a challenge.

mod dealing;
mod hard_mode;
mod language_switch;
mod menu;

use leptos::prelude::*;
use midend::Slot;
use wordle::{Language, engine::View};

use super::{
    board::{Board, Keyboard, Typing},
    manifest::{MANIFEST, language_name},
    result::{Aftermath, origin_name},
    review::OwnReview,
};
use crate::{
    frame::{ActiveGame, ExplanationCard, GameFrame, HintButton, Stage, Waiting},
    learn::FirstLessonOffer,
    platform::{
        scope::watch,
        text::{DateStyle, t},
        time,
    },
};
use language_switch::LanguageSwitch;

pub use dealing::source;
pub use hard_mode::HardModeSetting;

/// How long the last row takes to turn over, after which the result takes the keyboard's place.
const REVEAL_MILLIS: u32 = 900;

#[component]
pub fn WordPage(language: Language, asked_for: Slot, challenge: Option<String>) -> impl IntoView {
    let game = ActiveGame::open(&MANIFEST, asked_for);
    let typing = Typing::new(game);
    let words = typing.words;
    dealing::deal(typing, challenge);
    dealing::tell_skipped_words(game);
    hard_mode::follow_setting(game);
    let is_revealed = revealed(typing);
    let hint = move |_| {
        typing.when_ready(move |list| {
            if let Some(view) = game.peek(|session| View::new(session.game(), list)) {
                game.hint(view);
            }
        });
    };
    view! {
        <GameFrame
            game
            subtitle=Memo::new(move |_| subtitle(typing))
            on_choose=move || menu::choose_word(typing)
            sheets=menu::sheets(typing)
            class:finished=is_revealed
            class:reviewing=move || game.with_review(|_| ()).is_some()
        >
            <div class="meters">
                <LanguageSwitch game language />
                <HintButton game class="pill" on_click=hint />
            </div>
            <Stage game>
                <Board typing />
            </Stage>
            <div class="dock">
                <FirstLessonOffer game />
                <Waiting game />
                <ExplanationCard game narrator=typing />
                <Keyboard typing />
            </div>
            <Show when=move || is_revealed.get()>
                <Aftermath typing on_practise=move || dealing::practise(typing) />
            </Show>
            <OwnReview game words />
        </GameFrame>
    }
}

/// Whether the game is over, and its last row has turned.
fn revealed(typing: Typing) -> Memo<bool> {
    let game = typing.game;
    let has_turned = RwSignal::new(untrack(|| game.phase().is_over()));
    watch(move || match game.phase().is_over() {
        true => {
            // Its review is likely to be asked for.
            game.warm_up_tutor();
            time::after(REVEAL_MILLIS, move || has_turned.set(true));
        }
        false => has_turned.set(false),
    });
    Memo::new(move |_| has_turned.get() && game.phase().is_over())
}

fn subtitle(typing: Typing) -> String {
    let mut parts = vec![
        language_name(typing.words.language),
        origin_name(typing.game.origin, DateStyle::Short),
    ];
    if hard_mode::is_hard(typing.game) {
        parts.push(t!(wordle.hard.tag));
    }
    parts.join(" · ")
}
