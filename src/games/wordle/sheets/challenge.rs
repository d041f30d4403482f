//! A link that challenges a friend with a word of the player's choice.

use leptos::{ev::SubmitEvent, prelude::*};
use wordle::{Puzzle, Refusal, WordList, app::challenge};

use crate::{
    games::wordle::{board::reason, manifest::variant, words::Words},
    platform::{history, tab, text::t},
    ui::{Button, Field, Icon, Kind, focus::focus, share::share, sheet},
};

pub fn challenge_address(list: &WordList, puzzle: &Puzzle) -> String {
    let code = challenge::code(list, puzzle);
    [variant(puzzle.language()).daily, "?challenge=", &code].concat()
}

pub fn open_challenge(words: Words) {
    sheet::open(
        t!(wordle.challenge),
        move || view! { <ChallengeForm words /> },
    );
}

/// Once it has been asked for, the link follows the field, so it is never that of an earlier word.
#[component]
fn ChallengeForm(words: Words) -> impl IntoView {
    let typed = tab::remember(
        &format!("wordle/challenge/{}", words.language),
        String::new(),
    );
    let asked_for = RwSignal::new(None);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        asked_for.set(Some(typed.get()));
        request_animation_frame(|| _ = focus("dialog .send"));
    };
    let answer = move || {
        let (asked_for, typed) = (asked_for.get()?, typed.get());
        let Some(list) = words.list() else {
            return Some(view! { <p class="muted">{t!(load.waiting)}</p> }.into_any());
        };
        let reason = match challenge::puzzle(list, &typed) {
            Ok(Some(puzzle)) => return Some(view! { <Invitation list puzzle /> }.into_any()),
            Ok(None) => reason(Refusal::NotInList),
            Err(_) => t!(wordle.challenge.length),
        };
        (typed == asked_for)
            .then(|| view! { <p class="error" role="alert">{reason}</p> }.into_any())
    };
    view! {
        <p>{t!(wordle.challenge.text)}</p>
        <form on:submit=submit>
            <Field label=t!(wordle.challenge.word)>
                <input autofocus autocomplete="off" maxlength="20" lang=words.language.code() bind:value=typed />
            </Field>
            <button class="pill accent">{t!(wordle.challenge.make)}</button>
        </form>
        {answer}
    }
}

#[component]
fn Invitation(list: &'static WordList, puzzle: Puzzle) -> impl IntoView {
    let link = history::link_to(&challenge_address(list, &puzzle));
    let message = t!(wordle.challenge.message, link = &*link);
    view! {
        <p class="muted">{t!(wordle.challenge.told, word = puzzle.spelling_upper())}</p>
        <Field label=t!(wordle.challenge.link)>
            <input readonly value=link />
        </Field>
        <Button
            kind=Kind::Primary
            icon=Icon::SHARE
            label=t!(wordle.share)
            class:send=true
            on:click=move |_| share(message.clone())
        />
    }
}
