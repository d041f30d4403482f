//! The screen of a game: a daily, a practice word or a challenge.

use leptos::prelude::*;
use midend::Slot;
use wordle::{Language, MAX_GUESSES, engine::View};

use super::{
    board::{Board, Typing},
    input::{Keyboard, LanguageSwitch, dealing, hard_mode},
    manifest::{MANIFEST, last_language, origin_name, set_last_language, variant},
    panels::{self, ElsewherePage},
};
use crate::{
    frame::{ActiveGame, GameFrame, HintButton, Panels, Stage, Waiting, race::Rival},
    learn::FirstLessonOffer,
    platform::{
        address::{Address, BadAddress},
        history,
        loading::on_demand,
        scope::watch,
        text::{DateStyle, t},
        time,
    },
    ui::later_screen,
};

/// How long the last row takes to turn over, after which the result takes the keyboard's place.
const REVEAL_MILLIS: u32 = 900;

pub fn screen(address: &Address) -> Result<AnyView, String> {
    let path = address.path();
    let (language, rest) = match path[1..] {
        [] => {
            history::rename(variant(last_language()).daily);
            (last_language(), &[][..])
        }
        [code, ref rest @ ..] => (code.parse().map_err(|_| BadAddress::Unknown)?, rest),
    };
    let challenge = address.query("challenge").map(str::to_ascii_lowercase);
    let variant = variant(language);
    let slot = match (&challenge, variant.saved_at(address), rest) {
        (_, _, ["review"]) => return Ok(review_screen(language)),
        (Some(code), ..) => variant.link_slot(code),
        (None, Some(saved), _) => saved?,
        (None, None, ["practice"]) => variant.current_slot(),
        (None, None, date) => variant.daily_at(date)?,
    };
    set_last_language(language);
    Ok(view! { <WordPage language asked_for=slot challenge /> }.into_any())
}

/// The review of a game that was played elsewhere.
fn review_screen(language: Language) -> AnyView {
    let load = on_demand!(wordle_review, fn(Language) -> AnyView, |language| {
        view! { <ElsewherePage language /> }.into_any()
    });
    later_screen(move || {
        Box::pin(async move {
            let screen = load().await?;
            Ok((move || screen(language)).into())
        })
    })
}

#[component]
fn WordPage(language: Language, asked_for: Slot, challenge: Option<String>) -> impl IntoView {
    let game = ActiveGame::open(&MANIFEST, asked_for);
    let typing = Typing::new(game);
    dealing::deal(typing, challenge);
    dealing::tell_skipped_words(game);
    hard_mode::follow_setting(game);
    let is_revealed = revealed(typing);
    let panels = Panels::new(*game, panels::load, (typing, is_revealed));
    let guesses = move || game.with(|it| it.game().rows().len()).unwrap_or(0);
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
            switch=view! { <LanguageSwitch game language /> }.into_any()
            panels
            class:finished=is_revealed
            class:reviewing=move || game.with_review(|_| ()).is_some()
        >
            <div class="meters">
                <span class="meter">{move || t!(wordle.guess, guess = MAX_GUESSES.min(guesses() + 1))}</span>
                <HintButton game class="pill" on_click=hint />
                <Rival game guesses />
            </div>
            <Stage game>
                <Board typing />
            </Stage>
            <div class="dock">
                <FirstLessonOffer game />
                <Waiting game />
                {panels.hint()}
                <Keyboard typing />
            </div>
            {panels.ending()}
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
    let mut parts = vec![origin_name(typing.game.origin, DateStyle::Short)];
    if hard_mode::is_hard(typing.game) {
        parts.push(t!(wordle.hard.tag));
    }
    parts.join(" · ")
}
