//! The player's own games, as links and as messages.

use leptos::prelude::*;
use midend::{Engine, Session};
use race::{Link, Puzzle, Race, Run, clean_name, table};
use store::{Id, Outcome, Record};

use super::{
    Venue,
    entrant::place_of_sent,
    wording::{result, title},
};
use crate::{
    frame::ActiveGame,
    platform::{random, settings::Setting, storage::with_store, time},
    ui::{
        screen::in_screen,
        share::{self, message},
    },
};

/// What the player's links call them.
pub const NAME: Setting = Setting {
    name: "name",
    default: "",
};

/// Gives the game on screen as a race, at the moment that it is shared.
pub type OwnRace = Callback<(), Option<Race>>;

/// `address` gives that of its puzzle in a link, for a game that is no daily.
pub fn own_race<G: Engine>(
    game: ActiveGame<G>,
    run: fn(&Session<G>) -> Run,
    address: impl Fn(&G::Puzzle) -> String + Send + Sync + 'static,
) -> OwnRace {
    Callback::new(move |()| {
        let read = |session: &Session<G>| {
            (
                session.record().clone(),
                run(session),
                address(session.puzzle()),
            )
        };
        let (record, run, address) = game.peek(read)?;
        let puzzle = match game.day() {
            Some(day) => Puzzle::Daily(day),
            None => {
                let text = address.strip_prefix(game.variant.link)?;
                // The friend's answer must find this game, which may have been dealt.
                with_store(|store| store.point(place_of_sent(text), &record, time::wall()));
                Puzzle::Linked(text.to_owned())
            }
        };
        Some(race_of(&record, &game.outcome()?, run, puzzle))
    })
}

pub(super) fn race_of(record: &Record, outcome: &Outcome, run: Run, puzzle: Puzzle) -> Race {
    Race {
        game: record.game.clone(),
        puzzle,
        level: record.level,
        finish: outcome.into(),
        course: run.course,
    }
}

/// The player's link to some of their games. The first that they make gives them their id.
pub fn link(races: Vec<Race>) -> Link {
    let (mut sender, random, wall) = (Id::default(), random(), time::wall());
    with_store(|store| store.edit_map(table::MAP, |map| sender = table::own_id(map, random, wall)));
    Link {
        sender,
        name: clean_name(&NAME.get()),
        sent: (wall / 1000) as u32,
        races,
    }
}

pub fn share(race: Race) {
    in_screen(|| {
        if let Some(venue) = Venue::named(&race.game) {
            let (title, strip) = (title(venue, &race), race.course.strip());
            let result = result(race.finish, &race.course);
            share::share(message(
                &title,
                &result,
                &strip,
                &link(vec![race]).address(),
            ));
        }
    });
}
