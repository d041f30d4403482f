//! What the app knows of a game before its code has loaded, and how to load the rest.

use leptos::prelude::*;
use play::{Day, Outcome, Place, Save, Slot, stored::Rules};

use crate::{
    platform::{
        address::{self, Address, BadAddress},
        loading::Loading,
        storage::with_store,
        text::Text,
        time,
    },
    ui::{Icon, IconView, Picture},
};

/// One line of the list of games.
pub struct Game {
    pub manifest: &'static Manifest,
    pub load: fn() -> Loading<&'static GameCode>,
    /// Its path, from the rules to the hardest skill.
    pub chapters: &'static [Chapter],
    pub load_lessons: fn() -> Loading<&'static LessonCode>,
}

pub struct Chapter {
    pub name: Text,
    pub skills: &'static [Skill],
}

pub struct Skill {
    /// Its name in addresses and in stored progress, so it can never change.
    pub id: &'static str,
    pub name: Text,
    pub picture: Picture,
}

/// A game's lessons and drills, which load when one is opened.
pub struct LessonCode {
    /// The same as [`GameCode::style`].
    pub style: &'static str,
    pub screen: Screen,
}

/// The screen at an address, or why there is none, in the player's language.
pub type Screen = fn(&Address) -> Result<AnyView, String>;

/// Everything that home needs of a game. Whatever it mentions is in every first download.
pub struct Manifest {
    /// The first part of its addresses, its CSS class and the name of its folder.
    pub id: &'static str,
    pub name: Text,
    /// Its name under a daily's badge.
    pub short_name: Text,
    pub tagline: Text,
    pub accent: Accent,
    /// The four tiles of its picture.
    pub art: [Tile; 4],
    pub variants: &'static [Variant],
    /// The slot that Play or Continue opens.
    pub usual_slot: fn() -> Slot,
    /// What a save is, in a word or two: its level or its language, and how far it has come.
    pub describe: fn(&Slot, &Save) -> String,
    /// The name of a [`Save::level`], if the game has levels.
    pub level_name: fn(u8) -> Option<String>,
}

impl Manifest {
    /// The variant that Play opens.
    pub fn usual_variant(&self) -> &'static Variant {
        let name = (self.usual_slot)().game;
        let usual = self.variants.iter().find(|variant| variant.name == name);
        usual.unwrap_or(&self.variants[0])
    }
}

/// The rest of a game, which loads when it is opened.
pub struct GameCode {
    /// The text of its `style.css`.
    pub style: &'static str,
    pub screen: Screen,
    /// Its records, for a card or a sheet.
    pub statistics: fn() -> AnyView,
    /// Its settings, as rows.
    pub settings: fn() -> AnyView,
    /// Its rules, for replaying a game from a file or a backup.
    pub rules: fn() -> Rules,
}

/// A game's colour in each theme. An element of class `accented` with these as `--light` and
/// `--dark` gives it, as `--accent`, to everything inside.
#[derive(Clone, Copy)]
pub struct Accent {
    pub light: &'static str,
    pub dark: &'static str,
}

/// A square of a small picture.
#[derive(Clone, Copy)]
pub enum Tile {
    Blank,
    Letters(&'static str),
    Icon(Icon),
}

#[component]
pub fn TileView(tile: Tile) -> impl IntoView {
    match tile {
        Tile::Blank => ().into_any(),
        Tile::Letters(letters) => letters.into_any(),
        Tile::Icon(icon) => view! { <IconView icon /> }.into_any(),
    }
}

/// A game as far as saves, results and dailies go. A game in two languages has two.
pub struct Variant {
    /// The `game` of its slots.
    pub name: &'static str,
    /// The address of its [`Place::Current`].
    pub current: &'static str,
    /// The address of today's daily.
    pub daily: &'static str,
    /// The address of its path of lessons.
    pub learn: &'static str,
    pub daily_name: Text,
    /// What a day's puzzle is, in a word: its level, or its language.
    pub daily_level: fn(Day) -> String,
    pub badge: Tile,
    /// A result in a few characters.
    pub summary: fn(&Outcome) -> String,
    pub easier: Option<Easier>,
}

/// A second daily, for the days on which a variant's own is hard. It has its own saves and results,
/// which count as that variant's. It is in no list of variants.
#[derive(Clone, Copy)]
pub struct Easier {
    pub variant: &'static Variant,
    pub is_offered: fn(Day) -> bool,
}

impl Variant {
    /// The easier daily that stands beside this day's, if one does.
    pub fn easier_on(&self, day: Day) -> Option<&'static Self> {
        let easier = self.easier.filter(|easier| (easier.is_offered)(day));
        easier.map(|easier| easier.variant)
    }

    /// This variant, and then its easier daily's if it has one.
    pub fn with_easier(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(self.easier.map(|easier| easier.variant))
    }

    pub fn slot(&self, place: Place) -> Slot {
        Slot::new(self.name, place)
    }

    pub fn daily_series(&self) -> String {
        self.slot(Place::Daily(Day::FIRST)).series()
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
        let place = address.saved()?;
        Some(place.and_then(|place| self.saved(place).ok_or(BadAddress::NoSuchGame)))
    }

    fn saved(&self, place: Place) -> Option<Place> {
        with_store(|store| store.save(&self.slot(place))).map(|_| place)
    }

    pub fn address(&self, place: Place) -> String {
        match place {
            Place::Current => self.current.to_owned(),
            Place::Daily(day) if day == time::today() => self.daily.to_owned(),
            Place::Daily(day) => self.dated_address(day),
            Place::Kept(name) => format!("{}?saved={name:x}", self.current),
        }
    }

    /// The address that opens this day's puzzle on any day, which is the one to share.
    pub fn dated_address(&self, day: Day) -> String {
        let query = self.daily.find('?').unwrap_or(self.daily.len());
        let (path, query) = self.daily.split_at(query);
        format!("{path}/{day}{query}")
    }

    pub fn lesson_address(&self, skill: &str) -> String {
        [self.learn, "/", skill].concat()
    }
}
