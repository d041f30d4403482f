//! Taking links that are pasted, since on an iPhone a link does not open in the installed app.

use leptos::{ev::SubmitEvent, prelude::*};
use race::Link;

use super::opening;
use crate::{
    games::GAMES,
    platform::{history, text::t},
    ui::{Field, messages::toast},
};

/// In bytes. A week of a lively chat is far less.
const LONGEST: usize = 1 << 20;

#[component]
pub fn PasteForm() -> impl IntoView {
    let (typed, problem) = (RwSignal::new(String::new()), RwSignal::new(None));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let opened = open(&typed.get());
        if opened.is_ok() {
            typed.set(String::new());
        }
        problem.set(opened.err());
    };
    view! {
        <form on:submit=submit>
            <Field label=t!(friends.paste.label)>
                <textarea rows="3" spellcheck="false" autocapitalize="off" bind:value=typed></textarea>
            </Field>
            {move || problem.get().map(|reason| view! { <p class="error" role="alert">{reason}</p> })}
            <button class="pill accent">{t!(friends.paste.open)}</button>
        </form>
    }
}

/// One link opens as it would from a chat. Several go straight into the table.
fn open(text: &str) -> Result<(), String> {
    if text.len() > LONGEST {
        return Err(t!(import.too_large));
    }
    let (mut links, mut refusals) = (Vec::new(), Vec::new());
    for link in Link::all_in(text).map(opening::check) {
        match link {
            Ok(link) => links.push(link),
            Err(reason) => refusals.push(reason),
        }
    }
    match (&links[..], &refusals[..]) {
        ([], []) => history::visit(puzzle_address(text).ok_or_else(|| t!(friends.paste.none))?),
        ([link], []) => history::visit(&link.address()),
        ([], [reason, ..]) => return Err(reason.clone()),
        (links, refusals) => {
            opening::enter(links)?;
            toast(t!(friends.paste.added, count = links.len()));
            if let Some(reason) = refusals.first() {
                return Err(t!(
                    friends.paste.refused,
                    count = refusals.len(),
                    reason = &**reason
                ));
            }
        }
    }
    Ok(())
}

/// A link to a puzzle with no result, as earlier releases shared.
fn puzzle_address(text: &str) -> Option<&str> {
    let is_a_games = |address: &&str| {
        GAMES
            .iter()
            .any(|game| address[2..].starts_with(game.manifest.id))
    };
    let addresses = text
        .split_whitespace()
        .filter_map(|word| Some(&word[word.find("#/")?..]));
    addresses
        .map(|address| address.trim_end_matches([')', '>', '"']))
        .find(is_a_games)
}
