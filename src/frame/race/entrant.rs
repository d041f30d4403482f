//! What a link's sender and its puzzle are on this device.

use leptos::prelude::*;
use race::{Link, Puzzle, Race, Run, table};
use store::{DailyState, Outcome, Place, Record, sync};

use crate::{
    frame::{AllGames, Game, Variant, records},
    platform::{database::Browser, loading::Loading, storage::with_store, syncing, text::t},
};

/// The sender of a link.
pub struct Entrant {
    /// The player's name for them, or else their own, or else "Your friend".
    pub name: String,
    pub is_the_player: bool,
}

impl Entrant {
    pub fn of(link: &Link) -> Self {
        let map = with_store(|store| store.map(table::MAP));
        let given = Some(link.name.clone()).filter(|name| !name.is_empty());
        let name = table::name_of(&map, link.sender).or(given);
        Self {
            name: name.unwrap_or_else(|| t!(race.unnamed)),
            is_the_player: table::is_own(&map, link.sender),
        }
    }
}

/// The game that a race is in, and whose records it has.
#[derive(Clone, Copy)]
pub struct Venue {
    pub game: &'static Game,
    pub variant: &'static Variant,
}

/// The player's own finished game.
#[derive(Clone)]
pub struct Played {
    pub outcome: Outcome,
    /// Unless only its result is kept.
    pub replay: Option<(Record, Run)>,
}

/// The place that points to a game of the player's own once they have shared its puzzle by this text.
pub(super) fn place_of_sent(text: &str) -> Place {
    Place::link(&["sent ", text].concat())
}

impl Venue {
    /// That of the records with this `game`, if this release has one.
    pub fn named(name: &str) -> Option<Self> {
        let AllGames(games) = use_context()?;
        games.iter().find_map(|&game| {
            let variant = game.manifest.all_variants().find(|it| it.name == name)?;
            Some(Self { game, variant })
        })
    }

    /// Where a race's puzzle is played.
    pub fn place(race: &Race) -> Place {
        match &race.puzzle {
            Puzzle::Daily(day) => Place::Daily(*day),
            Puzzle::Linked(text) => Place::link(text),
        }
    }

    /// The address at which it is.
    pub fn address(self, race: &Race) -> String {
        match &race.puzzle {
            Puzzle::Daily(day) => self.variant.dated_address(*day),
            Puzzle::Linked(text) => [self.variant.link, text].concat(),
        }
    }

    /// The player's result at a puzzle, whether it came to them or they sent it.
    pub fn outcome(self, puzzle: &Puzzle) -> Option<Outcome> {
        match puzzle {
            Puzzle::Daily(day) => match records::daily(self.variant, *day) {
                DailyState::Over(outcome) => Some(outcome),
                DailyState::Open | DailyState::Begun => None,
            },
            Puzzle::Linked(text) => [Place::link(text), place_of_sent(text)]
                .into_iter()
                .find_map(|place| with_store(|store| store.result_in(self.variant.name, place))),
        }
    }

    /// The same with its moves, which may be in the database, and need the game's rules.
    pub fn played(self, puzzle: Puzzle) -> Loading<Option<Played>> {
        Box::pin(async move {
            syncing::started().await;
            let Some(outcome) = self.outcome(&puzzle) else {
                return Ok(None);
            };
            let run = (self.game.load_rules)().await?.run;
            let record = sync::recall(&Browser::new(), self.variant.name, outcome.id).await;
            let replay = record
                .ok()
                .flatten()
                .and_then(|record| Some((record.clone(), run(record)?)));
            Ok(Some(Played { outcome, replay }))
        })
    }
}

impl Played {
    /// It as a link would carry it, if its moves are kept.
    pub fn race(&self, puzzle: Puzzle) -> Option<Race> {
        let (record, run) = self.replay.as_ref()?;
        Some(super::sharing::race_of(
            record,
            &self.outcome,
            run.clone(),
            puzzle,
        ))
    }
}
