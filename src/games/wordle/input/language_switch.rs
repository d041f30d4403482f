use leptos::prelude::*;
use store::{Origin, Place};
use wordle::{Language, Wordle};

use super::language_buttons::LanguageButtons;
use crate::{
    frame::ActiveGame,
    games::wordle::manifest::variant,
    platform::{history, tab, time},
};

/// Leads to the same kind of game in the other language. A challenge has no such game, so it leads
/// to today's word, and from there back to the challenge.
#[component]
pub fn LanguageSwitch(game: ActiveGame<Wordle>, language: Language) -> impl IntoView {
    let left_challenge = tab::remember("wordle/challenge-left", None::<(Language, String)>);
    let is_on_the_way_back = |(own, _): &(Language, String)| {
        *own != language && game.place == Place::Daily(time::today())
    };
    left_challenge.set(left_challenge.get_untracked().filter(is_on_the_way_back));
    let switch = move |other: Language| {
        if other == language {
            return;
        }
        let back = left_challenge.get_untracked().map(|(_, address)| address);
        if game.origin == Origin::Linked {
            left_challenge.set(Some((language, history::current())));
        }
        history::redirect(&back.unwrap_or_else(|| variant(other).address(counterpart(game))));
    };
    view! { <LanguageButtons chosen=language on_choose=switch /> }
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
