//! A link that challenges a friend with a word of the player's choice.

use leptos::{ev::SubmitEvent, prelude::*};
use wordle::{Puzzle, Refusal, WordList, formats::challenge};

use crate::{
    games::wordle::{board::reason, manifest::variant, words::Words},
    platform::{history, tab, text::t},
    ui::{Button, Field, Icon, Kind, focus::focus, share::share, sheet},
};

pub fn challenge_address(list: &WordList, puzzle: &Puzzle) -> String {
    let code = challenge::code(list, puzzle);
    [variant(puzzle.language()).link, &code].concat()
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
    let asked_for = RwSignal::new(None::<String>);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        asked_for.set(Some(typed.get()));
        request_animation_frame(|| _ = focus("dialog .send"));
    };
    let checked = Memo::new(move |_| {
        let list = words.list().filter(|_| asked_for.read().is_some())?;
        Some(match challenge::puzzle(list, &typed.read()) {
            Ok(Some(puzzle)) => Ok((
                puzzle.spelling_upper(),
                history::link_to(&challenge_address(list, &puzzle)),
            )),
            Ok(None) => Err(reason(Refusal::NotInList)),
            Err(_) => Err(t!(wordle.challenge.length)),
        })
    });
    let invitation = Signal::derive(move || checked.get()?.ok());
    let notice = move || match (asked_for.get()?, checked.get()) {
        (_, None) => Some(view! { <p class="muted">{t!(load.waiting)}</p> }.into_any()),
        (asked_for, Some(Err(reason))) if asked_for == typed.get() => {
            Some(view! { <p class="error" role="alert">{reason}</p> }.into_any())
        }
        _ => None,
    };
    view! {
        <p>{t!(wordle.challenge.text)}</p>
        <form on:submit=submit>
            <Field label=t!(wordle.challenge.word)>
                <input autofocus autocomplete="off" maxlength="20" lang=words.language.code() bind:value=typed />
            </Field>
            <button class="pill accent">{t!(wordle.challenge.make)}</button>
        </form>
        {notice}
        <Show when=move || invitation.read().is_some()>
            <Invitation invitation />
        </Show>
    }
}

/// The word as the friend will be told it, and its link.
#[component]
fn Invitation(invitation: Signal<Option<(String, String)>>) -> impl IntoView {
    let word = move || invitation.get().unwrap_or_default().0;
    let link = move || invitation.get().unwrap_or_default().1;
    view! {
        <p class="muted">{move || t!(wordle.challenge.told, word = word())}</p>
        <Field label=t!(wordle.challenge.link)>
            <input readonly value=link />
        </Field>
        <Button
            kind=Kind::Primary
            icon=Icon::SHARE
            label=t!(wordle.share)
            class:send=true
            on_click=move |_| share(t!(wordle.challenge.message, link = link()))
        />
    }
}
