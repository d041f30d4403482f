//! The games' views, and what they share. A game is a folder here and a line in [`GAMES`].

pub mod calendar;
pub mod frame;
mod minesweeper;
pub mod records;
pub mod seat;
mod sudoku;
pub mod table;
mod wordle;

use play::{Day, Outcome, Place, Save, Slot};

use crate::{
    platform::{
        address::{self, Address, BadAddress},
        storage::with_store,
        time,
    },
    ui::dom::El,
};

pub const GAMES: [&Entry; 3] = [&minesweeper::ENTRY, &sudoku::ENTRY, &wordle::ENTRY];

/// What the shell knows of a game.
pub struct Entry {
    /// The first part of its addresses, its CSS class, and the first part of its keys in `locales/`,
    /// where `name`, `tagline`, `help` and `keys` must be.
    pub id: &'static str,
    /// The four tiles of its picture: a character, or the name of an icon.
    pub art: [&'static str; 4],
    /// The page at one of its addresses, or why there is none.
    pub page: fn(&Address) -> Result<El, String>,
    /// The slot that Play or Continue opens.
    pub usual_slot: fn() -> Slot,
    /// What a save is, in a word or two: its level or its language.
    pub describe: fn(&Slot, &Save) -> String,
    /// Whether a save replays.
    pub is_sound: fn(&Save) -> bool,
    /// Adds its records to a card or a sheet.
    pub statistics: fn(&El),
    /// Adds its settings to a card or a sheet.
    pub settings: fn(&El),
    pub variants: &'static [Variant],
}

/// A game as far as saves, results and dailies go. The word game has one for each language.
pub struct Variant {
    /// The `game` of its slots. The key of its daily's name in `locales/` is `daily.` and this.
    pub name: &'static str,
    /// The address of its [`Place::Current`].
    pub current: &'static str,
    /// The address of today's daily.
    pub daily: &'static str,
    /// Two capitals, or the name of an icon.
    pub badge: &'static str,
    /// A daily's result in a few characters.
    pub summary: fn(&Outcome) -> String,
}

/// Every variant, with its game.
pub fn variants() -> Vec<(&'static Entry, &'static Variant)> {
    let mut all = Vec::new();
    for entry in GAMES {
        for variant in entry.variants {
            all.push((entry, variant));
        }
    }
    all
}

/// The game that a slot belongs to.
pub fn owner_of(slot: &Slot) -> Option<(&'static Entry, &'static Variant)> {
    variants()
        .into_iter()
        .find(|(_, variant)| variant.name == slot.game)
}

impl Entry {
    /// One of its keys in `locales/`.
    pub fn key(&self, name: &str) -> String {
        [self.id, ".", name].concat()
    }
}

impl Variant {
    pub fn slot(&self, place: Place) -> Slot {
        Slot::new(self.name, place)
    }

    pub fn daily_series(&self) -> String {
        self.slot(Place::Daily(Day::FIRST)).series()
    }

    pub fn daily_key(&self) -> String {
        ["daily.", self.name].concat()
    }

    /// The daily that the rest of an address asks for: nothing for today's, or a date. After travel
    /// westwards a saved game's date can be in the future, and it opens all the same.
    pub fn daily_place(&self, rest: &[&str]) -> Result<Place, BadAddress> {
        let saved = rest
            .first()
            .and_then(|date| self.saved(Place::Daily(date.parse().ok()?)));
        let asked = address::daily(rest, time::today()).map(Place::Daily);
        asked.or_else(|bad| saved.ok_or(bad))
    }

    /// The game from a link or a file that an address names with `?saved=`, if it does.
    pub fn kept_place(&self, address: &Address) -> Option<Result<Place, BadAddress>> {
        Some(
            address
                .saved()?
                .and_then(|place| self.saved(place).ok_or(BadAddress::NoSuchGame)),
        )
    }

    fn saved(&self, place: Place) -> Option<Place> {
        with_store(|store| store.save(&self.slot(place))).map(|_| place)
    }

    pub fn address(&self, place: Place) -> String {
        match place {
            Place::Current => self.current.to_owned(),
            Place::Daily(day) if day == time::today() => self.daily.to_owned(),
            Place::Daily(day) => format!("{}/{day}", self.daily),
            Place::Kept(name) => format!("{}?saved={name:x}", self.current),
        }
    }
}
