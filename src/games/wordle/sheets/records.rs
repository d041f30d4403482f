//! A language's dailies, and the numbers that the player brought from another game.

use play::Outcome;
use wordle::{
    Language,
    app::{Brought, Statistics},
};

use crate::{
    frame::records,
    games::wordle::manifest::variant,
    platform::{
        storage::{self, with_store},
        time,
    },
};

/// The map with an entry for each language. Of two, the later one stands, so they never add up.
const BROUGHT: &str = "wordle-brought";

pub fn dailies(language: Language) -> Vec<Outcome> {
    records::results(&variant(language).daily_series())
}

pub fn brought(language: Language) -> Option<Brought> {
    with_store(|store| store.map(BROUGHT).get(language.code())?.parse().ok())
}

/// Brings these numbers, or with `None` removes them.
pub fn set_brought(language: Language, statistics: Option<Statistics>) {
    let (earlier, dailies) = (brought(language), dailies(language));
    let new = statistics.map(|new| Brought::new(new, earlier.as_ref(), &dailies, time::today()));
    let value = new.map_or_else(String::new, |new| new.to_string());
    with_store(|store| {
        store.edit_map(BROUGHT, |map| {
            map.set(language.code(), &value, time::wall())
        })
    });
    storage::announce_change();
}

/// In an effect, this subscribes to whatever could change them.
pub fn totals(language: Language) -> Statistics {
    storage::track();
    let open_day = records::first_open_day(&[variant(language)]);
    Statistics::of(&dailies(language), open_day, brought(language).as_ref())
}
