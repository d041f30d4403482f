//! Each of the day's puzzles, as a circle or as a line under the circles.

use leptos::prelude::*;
use play::Day;
use store::{DailyState, Outcome};

use crate::{
    frame::{Manifest, Tile, TileView, Variant, records},
    games::GAMES,
    platform::text::t,
    ui::{Icon, IconView, Link},
};

pub type Daily = (&'static Manifest, &'static Variant);

/// The dailies that the player has chosen.
pub fn mine() -> Vec<Daily> {
    let of = |game: &'static Manifest| game.my_dailies().map(move |variant| (game, variant));
    GAMES.iter().flat_map(|game| of(game.manifest)).collect()
}

/// The easier dailies that stand beside the player's own until those are won, and any other that they have played that day.
pub fn others(day: Day) -> Vec<Daily> {
    let (mine, mut others) = (mine(), Vec::new());
    for game in GAMES.iter().map(|game| game.manifest) {
        let is_shown = |other: &&Variant| {
            let is_it = |variant: &Variant| variant.name == other.name;
            let stands_in = mine
                .iter()
                .filter(|(_, it)| result(it, day).is_none())
                .any(|(_, it)| it.easier_on(day).is_some_and(is_it));
            let is_mine = mine.iter().any(|(_, it)| is_it(it));
            stands_in || !is_mine && records::daily(other, day) != DailyState::Open
        };
        others.extend(game.all_variants().filter(is_shown).map(|it| (game, it)));
    }
    others
}

/// A day's result, once no other try can change it.
pub fn result(variant: &Variant, day: Day) -> Option<Outcome> {
    match records::daily(variant, day) {
        state @ DailyState::Over(it) if !records::is_lost_for_now(variant, state) => Some(it),
        _ => None,
    }
}

/// A result in a few words, which say if it had help or was no first try.
pub fn result_text(variant: &Variant, outcome: &Outcome) -> String {
    let result = (variant.summary)(outcome);
    match outcome {
        it if it.is_retry() => t!(today.another_try, result = result),
        it if it.is_assisted => t!(today.helped, result = result),
        _ => result,
    }
}

#[component]
pub fn Circle(game: &'static Manifest, variant: &'static Variant, today: Day) -> impl IntoView {
    let (state, outcome) = (records::daily(variant, today), result(variant, today));
    let is_lost_for_now = records::is_lost_for_now(variant, state);
    let (title, level) = (game.name.get(), (variant.daily_level)(today));
    let name = [&title, ", ", &level].concat();
    let caption = match is_lost_for_now {
        true => Some(t!(today.try_again)),
        false => outcome.as_ref().map(variant.summary),
    };
    let result = outcome.map_or(String::new(), |outcome| result_text(variant, &outcome));
    let [won, lost] = [Icon::CHECK, Icon::CLOSE].map(Tile::Icon);
    let (state, tile, label) = match state {
        _ if is_lost_for_now => ("lost", lost, t!(today.lost_for_now, name = name)),
        DailyState::Over(it) if it.is_won() => {
            ("won", won, t!(today.won, name = name, result = result))
        }
        DailyState::Over(_) => ("lost", lost, t!(today.lost, name = name, result = result)),
        DailyState::Begun => ("begun", variant.badge, t!(today.begun, name = name)),
        DailyState::Open => ("open", variant.badge, t!(today.open, name = name)),
    };
    view! {
        <Link
            to=variant.daily
            class=["accented ", game.id, " ", state].concat()
            style:--light=game.accent.light
            style:--dark=game.accent.dark
            attr:aria-label=label
        >
            <span class="badge" aria-hidden="true">
                <TileView tile />
            </span>
            <b>{title}</b>
            <small>{level}</small>
            <small class="outcome">{caption.unwrap_or_default()}</small>
        </Link>
    }
}

#[component]
pub fn Line(game: &'static Manifest, variant: &'static Variant, today: Day) -> impl IntoView {
    let name = variant.daily_name.get();
    let (text, icon) = match records::daily(variant, today) {
        DailyState::Over(outcome) if !outcome.is_won() => (
            [name, records::verdict(variant, &outcome)].join(" · "),
            Icon::CLOSE,
        ),
        DailyState::Over(outcome) => (
            [name, result_text(variant, &outcome)].join(" · "),
            Icon::CHECK,
        ),
        DailyState::Begun => (t!(today.also.begun, name = name), Icon::NEXT),
        DailyState::Open => (t!(today.also, name = name), Icon::NEXT),
    };
    view! {
        <Link
            to=variant.daily
            class="accented"
            style:--light=game.accent.light
            style:--dark=game.accent.dark
        >
            {text}
            <IconView icon />
        </Link>
    }
}
