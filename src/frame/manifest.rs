//! What the app knows of a game before its code has loaded, and how to load the rest.

use coach::training::Task;
use leptos::prelude::*;
use midend::{Slot, assessment::Assessment};
use play::Day;
use store::{Id, Origin, Outcome, Place, Record, Rules};

use crate::{
    platform::{
        address::{self, Address, BadAddress},
        loading::Loading,
        settings::Switch,
        storage::with_store,
        text::Text,
        time,
        worker::Worker,
    },
    ui::{Icon, IconView, Picture},
};

/// One line of the list of games.
pub struct Game {
    pub manifest: &'static Manifest,
    pub load_rules: fn() -> Loading<&'static RuleCode>,
    pub load: fn() -> Loading<&'static GameCode>,
    /// These come with its panels.
    pub load_sections: fn() -> Loading<&'static Sections>,
    /// Its path, from the rules to the hardest skill.
    pub chapters: &'static [Chapter],
    pub load_lessons: fn() -> Loading<&'static LessonCode>,
    /// Its Rush has records of its own, and comes with its lessons.
    pub rush: Option<&'static Manifest>,
}

/// A game's rules alone, for what needs no board.
pub struct RuleCode {
    /// Replays a game from a file or a backup.
    pub replay: Rules,
    /// How a game went, for a race, unless its puzzle cannot be read.
    pub run: fn(Record) -> Option<race::Run>,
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
    /// The screen of a part of the day's training.
    pub exercise: fn(&'static Variant, &Task) -> Option<AnyView>,
}

/// The screen at an address, or why there is none, in the player's language.
pub type Screen = fn(&Address) -> Result<AnyView, String>;

/// Everything that home needs of a game. Whatever it mentions is in every first download.
pub struct Manifest {
    /// The first part of its addresses, its CSS class and the name of its folder.
    pub id: &'static str,
    pub name: Text,
    pub tagline: Text,
    pub accent: Accent,
    /// The four tiles of its picture.
    pub art: [Tile; 4],
    pub variants: &'static [Variant],
    /// The game that Play or Continue opens.
    pub usual_slot: fn() -> Slot,
    /// What a game is, in a word or two: its level or its language, and how far it has come.
    pub describe: fn(&Record) -> String,
    /// The name of a [`Record::level`], if the game has levels.
    pub level_name: fn(u8) -> Option<String>,
}

impl Manifest {
    /// The variant that Play opens.
    pub fn usual_variant(&self) -> &'static Variant {
        let name = (self.usual_slot)().game;
        let usual = self.variants.iter().find(|variant| variant.name == name);
        usual.unwrap_or(&self.variants[0])
    }

    /// Its variants, and their side dailies.
    pub fn all_variants(&self) -> impl Iterator<Item = &'static Variant> + use<> {
        self.variants.iter().flat_map(Variant::with_sides)
    }

    /// The dailies that home can show as circles, each with the switch that says whether it does.
    pub fn circles(&self) -> impl Iterator<Item = (&'static Variant, Switch)> + use<> {
        (self.all_variants()).filter_map(|variant| Some((variant, variant.switch()?)))
    }

    /// Those that the player has chosen. In an effect, this subscribes to the choice.
    pub fn my_dailies(&self) -> impl Iterator<Item = &'static Variant> + use<> {
        (self.circles()).filter_map(|(variant, switch)| switch.get().then_some(variant))
    }
}

/// A game's board, which loads when it is opened.
pub struct GameCode {
    /// The text of its `style.css`.
    pub style: &'static str,
    pub screen: Screen,
}

/// A game's parts of the statistics and the settings.
pub struct Sections {
    /// The same as [`GameCode::style`].
    pub style: &'static str,
    /// Its records, for a card or a sheet. It takes the level of the game on screen, if there is one.
    pub statistics: fn(Option<u8>) -> AnyView,
    /// Its settings, as rows.
    pub settings: fn() -> AnyView,
    pub coach: Coach,
    pub step_at: StepAt,
}

/// Finds the simplest step that a finished game had after so many moves, if it had one.
pub type StepAt = fn(&'static Manifest, &'static Variant, Record, usize) -> Loading<Option<Step>>;

#[derive(Clone)]
pub struct Step {
    /// Its [`Skill::id`].
    pub skill: String,
    /// Opens it as a drill.
    pub try_it: Callback<()>,
}

/// How a game's finished records are looked over.
#[derive(Clone, Copy)]
pub struct Coach {
    /// The worker that [`Coach::assess`] takes.
    pub tutor: &'static str,
    pub assess: fn(Worker, Record) -> Loading<Option<Assessment>>,
    /// The same as [`midend::Teaches::usual_par`].
    pub usual_par: fn(u8) -> Option<u32>,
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

/// A game as far as records, results and dailies go. A game in two languages has two.
pub struct Variant {
    /// The `game` of its records.
    pub name: &'static str,
    /// The address of its [`Place::Current`].
    pub current: &'static str,
    /// The address of today's daily.
    pub daily: &'static str,
    /// The address of a puzzle in a link, up to the text that [`Variant::link_slot`] takes.
    pub link: &'static str,
    /// The address of its path of lessons.
    pub learn: &'static str,
    pub daily_name: Text,
    /// What a day's puzzle is, in a word: its level, or its language.
    pub daily_level: fn(Day) -> String,
    pub badge: Tile,
    /// A result in a few characters.
    pub summary: fn(&Outcome) -> String,
    /// Whether its statistics have a place for games of this origin and level.
    pub has_statistics: fn(Origin, u8) -> bool,
    /// The same as [`midend::Engine::DAILY_CAN_BE_RETRIED`].
    pub daily_can_be_retried: bool,
    pub listing: Listing,
    /// Further dailies. Each has records and results of its own, which count as this variant's at
    /// their level, and a query in its addresses. They are in no list of variants.
    pub sides: &'static [&'static Variant],
}

/// How home shows a daily.
#[derive(Clone, Copy)]
pub enum Listing {
    /// As a circle, while this switch of "My dailies" is on.
    Circle(fn() -> Switch),
    /// As a line under the circles, on these days. It stands in for its variant's own, which is hard then.
    Easier(fn(Day) -> bool),
    /// Only within its Rush, whose runs are neither won nor lost, and keep no streak.
    Rush,
}

impl Variant {
    /// Its switch in "My dailies", unless it is an easier daily.
    pub fn switch(&self) -> Option<Switch> {
        match self.listing {
            Listing::Circle(switch) => Some(switch()),
            Listing::Easier(_) | Listing::Rush => None,
        }
    }

    pub fn is_easier(&self) -> bool {
        matches!(self.listing, Listing::Easier(_))
    }

    pub fn is_rush(&self) -> bool {
        matches!(self.listing, Listing::Rush)
    }

    /// The easier daily that stands beside this day's, if one does.
    pub fn easier_on(&self, day: Day) -> Option<&'static Self> {
        let mut sides = self.sides.iter().copied();
        sides.find(|side| matches!(side.listing, Listing::Easier(is_offered) if is_offered(day)))
    }

    /// This variant, and then its side dailies'.
    pub fn with_sides(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(self.sides.iter().copied())
    }

    /// The names of those.
    pub fn names(&self) -> Vec<&'static str> {
        self.with_sides().map(|variant| variant.name).collect()
    }

    /// Whether its statistics count a result.
    pub fn counts(&self, outcome: &Outcome) -> bool {
        outcome.standing().is_counted && (self.has_statistics)(outcome.origin, outcome.level)
    }

    fn slot(&self, place: Place, origin: Origin) -> Slot {
        let game = self.name;
        Slot {
            game,
            place,
            origin,
        }
    }

    pub fn current_slot(&self) -> Slot {
        self.slot(Place::Current, Origin::Dealt)
    }

    pub fn daily_slot(&self, day: Day) -> Slot {
        self.slot(Place::Daily(day), Origin::Daily(day))
    }

    /// The slot of the puzzle that this text of a link stands for.
    pub fn link_slot(&self, text: &str) -> Slot {
        self.slot(Place::link(text), Origin::Linked)
    }

    /// The daily that the rest of an address asks for: nothing for today's, or a date that has
    /// begun somewhere. After the clock is set back, a game that is here opens whatever its date.
    pub fn daily_at(&self, rest: &[&str]) -> Result<Slot, BadAddress> {
        let is_here =
            |day: &Day| with_store(|it| it.game_in(self.name, Place::Daily(*day))).is_some();
        let saved = || rest.first()?.parse().ok().filter(is_here);
        let latest = match rest {
            [] => time::today(),
            _ => time::latest_day(),
        };
        let day = address::daily(rest, latest).or_else(|bad| saved().ok_or(bad))?;
        Ok(self.daily_slot(day))
    }

    /// The id that a name after `?saved=` stands for. That of a link is its last try's.
    pub fn saved_id(&self, name: u64) -> Id {
        let linked = with_store(|store| store.find(self.name, Place::Link(name)));
        linked.unwrap_or(Id::new(name))
    }

    /// The game that an address names with `?saved=`, if it does. Its record has been recalled.
    pub fn saved_at(&self, address: &Address) -> Option<Result<Slot, BadAddress>> {
        Some(address.saved()?.and_then(|name| {
            let (game, id) = (self.name, self.saved_id(name));
            let origin = with_store(|store| match store.game(game, id) {
                Some(record) => Some(record.origin),
                None => Some(store.result(game, id)?.origin),
            });
            Ok(self.slot(Place::Saved(id), origin.ok_or(BadAddress::NoSuchGame)?))
        }))
    }

    pub fn address(&self, place: Place) -> String {
        // A side daily's addresses all have its query.
        let query =
            (self.daily.split_once('?')).map_or(String::new(), |(_, it)| ["&", it].concat());
        match place {
            Place::Current => self.current.to_owned(),
            Place::Daily(day) if day == time::today() => self.daily.to_owned(),
            Place::Daily(day) => self.dated_address(day),
            Place::Link(name) => format!("{}?saved={name:x}{query}", self.current),
            Place::Saved(id) => format!("{}?saved={id}{query}", self.current),
        }
    }

    /// The plainest place that has this record now.
    pub fn place_of(&self, id: Id, origin: Origin) -> Place {
        let usual = match origin {
            Origin::Daily(day) => Place::Daily(day),
            _ => Place::Current,
        };
        match with_store(|store| store.find(self.name, usual)) == Some(id) {
            true => usual,
            false => Place::Saved(id),
        }
    }

    /// The address of a finished game, which only a daily that is settled for good shares with others.
    pub fn address_of_result(&self, outcome: &Outcome) -> String {
        let is_settled = outcome.is_daily() && (outcome.is_won() || !self.daily_can_be_retried);
        self.address(match is_settled {
            true => self.place_of(outcome.id, outcome.origin),
            false => Place::Saved(outcome.id),
        })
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
