//! A language's dailies, and the numbers that the player brought from another game.

use std::rc::Rc;

use store::Outcome;
use wordle::{
    Language,
    formats::{Brought, Statistics},
};

use crate::{
    frame::{self, records},
    games::wordle::manifest::variant,
    platform::{
        storage::{self, with_store},
        time,
    },
};

/// The map with an entry for each language. Of two, the later one stands, so they never add up.
const BROUGHT: &str = "wordle-brought";

pub fn dailies(language: Language) -> Rc<[Outcome]> {
    records::counted(variant(language))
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
    let brought = brought(language);
    let name = format!(
        "totals {language} {open_day} {:?}",
        brought.map(|it| it.to_string())
    );
    storage::derived(name, || {
        Statistics::of(&dailies(language), open_day, brought.as_ref())
    })
}

/// What a win's headline must agree with, besides the games that were played here.
pub fn background(language: Language) -> frame::Brought {
    let Some(brought) = brought(language) else {
        return frame::Brought::default();
    };
    let mut bars = (1..).zip(brought.statistics.wins);
    frame::Brought {
        best: bars.find_map(|(guesses, wins)| (wins > 0).then_some(guesses)),
        streak: totals(language).streak.current,
    }
}
