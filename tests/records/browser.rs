//! A device, driven as the page drives it.

use midend::{Command, Slot, World};
use store::{
    Device as _, Id, Origin, Outcome, Place, Record, Store, sync,
    testing::{Phone, Tab, run},
};

use crate::{
    games::{self, Game, Input, Page},
    model::{Model, Moves},
};

pub struct Browser {
    pub tab: Tab,
    /// By how many days its clock is wrong.
    pub skew: i32,
    pub model: Model,
}

impl Browser {
    pub fn new() -> Self {
        Self {
            tab: Phone::new(games::rules).open_tab(),
            skew: 0,
            model: Model::default(),
        }
    }

    pub fn restart(&mut self) {
        self.tab = start(&self.tab.phone);
    }

    pub fn is_full(&self) -> bool {
        self.tab.phone.disk.borrow().quota.is_some()
    }

    pub fn is_database_down(&self) -> bool {
        self.tab.phone.disk.borrow().is_database_down
    }

    pub fn is_sound(&self) -> bool {
        let is_database_full = self.tab.phone.disk.borrow().is_database_full;
        !(self.is_full() || self.is_database_down() || is_database_full)
    }

    pub fn in_progress(&self) -> Vec<Record> {
        let games = self.tab.store(Store::games);
        Vec::from_iter(games.iter().filter(|it| it.is_in_progress()).cloned())
    }

    /// The plainest place that has this record now.
    pub fn place_of(&self, game: &Game, id: Id, origin: Origin) -> Place {
        let usual = match origin {
            Origin::Daily(day) => Place::Daily(day),
            _ => Place::Current,
        };
        match self.tab.store(|store| store.find(game.name, usual)) == Some(id) {
            true => usual,
            false => Place::Saved(id),
        }
    }

    /// Where a row of the history leads.
    pub fn place_of_result(&self, game: &Game, result: &Outcome) -> Place {
        match result.is_daily() && (result.is_won() || !game.daily_can_be_retried) {
            true => self.place_of(game, result.id, result.origin),
            false => Place::Saved(result.id),
        }
    }
}

/// Loads the app in a new tab.
pub fn start(phone: &Phone) -> Tab {
    let tab = phone.open_tab();
    if !tab.store(Store::is_new) {
        run(sync::games(&tab));
    }
    run(sync::all(&tab));
    tab
}

fn with_world<R>(tab: &Tab, now: u64, action: impl FnOnce(&mut World) -> R) -> R {
    let (wall, today, release) = (tab.wall(), tab.today(), "test");
    tab.store(|store| {
        action(&mut World {
            store,
            now,
            wall,
            today,
            release,
        })
    })
}

pub fn send(tab: &Tab, page: &mut dyn Page, input: Input, now: u64) {
    with_world(tab, now, |world| page.send(input, world));
}

/// Opens an address, which deals `puzzle` if its place has had no game.
pub fn open(
    tab: &Tab,
    game: &Game,
    slot: Slot,
    puzzle: &str,
    now: u64,
    seed: u64,
) -> Box<dyn Page> {
    let mut page = with_world(tab, now, |world| (game.open)(slot, seed, world));
    if page.record().is_none() {
        if let Some(id) = tab.store(|store| store.find(game.name, slot.place)) {
            let _ = run(sync::recall(tab, game.name, id));
        }
        send(tab, &mut *page, Input::Command(Command::Recalled), now);
    }
    if !matches!(slot.place, Place::Saved(_)) {
        send(tab, &mut *page, Input::Start(puzzle), now);
    }
    page
}

pub fn moves_of(record: &Record) -> Moves {
    let moves = record.log.moves();
    moves.map(|(at, text)| (at, text.to_owned())).collect()
}
