use leptos::prelude::*;
use store::{Origin, Place};
use wordle::{Language, Wordle};

use crate::{
    frame::ActiveGame,
    games::wordle::manifest::{language_name, variant},
    platform::{history, tab, text::t, time},
    ui::{Icon, IconView},
};

const SWAP: Icon = Icon::Path("M4 8h15l-4-4M20 16H5l4 4");

/// Leads to the same kind of game in the other language. A challenge has no such game, so it leads
/// to today's word, and from there back to the challenge.
#[component]
pub fn LanguageSwitch(game: ActiveGame<Wordle>, language: Language) -> impl IntoView {
    let left_challenge = tab::remember("wordle/challenge-left", None::<(Language, String)>);
    let is_on_the_way_back = |(own, _): &(Language, String)| {
        *own != language && game.place == Place::Daily(time::today())
    };
    left_challenge.set(left_challenge.get_untracked().filter(is_on_the_way_back));
    let other = match language {
        Language::English => Language::Spanish,
        Language::Spanish => Language::English,
    };
    let switch = move |_| {
        let back = left_challenge.get_untracked().map(|(_, address)| address);
        if game.origin == Origin::Linked {
            left_challenge.set(Some((language, history::current())));
        }
        history::redirect(&back.unwrap_or_else(|| variant(other).address(counterpart(game))));
    };
    let name = language_name(language);
    let label = t!(
        wordle.switch,
        language = &*name,
        other = language_name(other)
    );
    view! {
        <button type="button" class="language" title=label.clone() aria-label=label on:click=switch>
            <span>{name}</span>
            <IconView icon=SWAP />
        </button>
    }
}

/// An earlier day stays that day if it was chosen from the calendar, but not if midnight made it so.
fn counterpart(game: ActiveGame<Wordle>) -> Place {
    let started = game.peek(|session| session.record().started).flatten();
    match game.origin {
        Origin::Dealt => Place::Current,
        Origin::Daily(day) if day < time::today() && started != Some(day) => Place::Daily(day),
        _ => Place::Daily(time::today()),
    }
}
