//! What home knows of the game. Each language is a variant, with its own records and results.

use midend::Slot;
use store::{DailyState, Origin, Outcome, Record};
use wordle::{Language, MAX_GUESSES};

use crate::{
    frame::{Accent, Listing, Manifest, Tile, Variant, records},
    platform::{
        settings::{Setting, Switch},
        text::{self, DateStyle, date, t, text},
        time,
    },
};

pub static MANIFEST: Manifest = Manifest {
    id: "wordle",
    name: text!(wordle.name),
    tagline: text!(wordle.tagline),
    accent: Accent {
        light: "#0a7570",
        dark: "#4fd1c5",
    },
    // A word in both languages.
    art: [
        Tile::Letters("I"),
        Tile::Letters("D"),
        Tile::Letters("E"),
        Tile::Letters("A"),
    ],
    variants: &VARIANTS,
    usual_slot,
    describe,
    level_name: |_| None,
};

/// In the order of [`Language::ALL`].
static VARIANTS: [Variant; 2] = [
    Variant {
        name: "wordle-en",
        current: "#/wordle/en/practice",
        daily: "#/wordle/en",
        link: "#/wordle/en?challenge=",
        learn: "#/wordle/en/learn",
        daily_name: text!(wordle.daily.english),
        daily_level: |_| language_name(Language::English),
        badge: Tile::Letters("EN"),
        summary,
        has_statistics,
        daily_can_be_retried: false,
        listing: Listing::Circle(|| Switch {
            name: "daily-wordle-en",
            default: text::language() == text::Language::English,
        }),
        sides: &[],
    },
    Variant {
        name: "wordle-es",
        current: "#/wordle/es/practice",
        daily: "#/wordle/es",
        link: "#/wordle/es?challenge=",
        learn: "#/wordle/es/learn",
        daily_name: text!(wordle.daily.spanish),
        daily_level: |_| language_name(Language::Spanish),
        badge: Tile::Letters("ES"),
        summary,
        has_statistics,
        daily_can_be_retried: false,
        listing: Listing::Circle(|| Switch {
            name: "daily-wordle-es",
            default: text::language() == text::Language::Spanish,
        }),
        sides: &[],
    },
];

const LAST_LANGUAGE: Setting = Setting {
    name: "wordle-language",
    default: "",
};

pub fn variant(language: Language) -> &'static Variant {
    &VARIANTS[language as usize]
}

/// Today's word, and once that is done a practice word.
fn usual_slot() -> Slot {
    let (variant, today) = (variant(last_language()), time::today());
    match records::daily(variant, today) {
        DailyState::Over(_) => variant.current_slot(),
        DailyState::Open | DailyState::Begun => variant.daily_slot(today),
    }
}

/// The language of the variant of this name.
pub fn language_of(name: &str) -> Language {
    match name == variant(Language::Spanish).name {
        true => Language::Spanish,
        false => Language::English,
    }
}

/// The language that was played last, or else the one on screen.
pub fn last_language() -> Language {
    let chosen = (LAST_LANGUAGE.get().parse()).or_else(|_| text::language().code().parse());
    chosen.unwrap_or(Language::English)
}

/// Opening the usual language is no choice, and so stores nothing.
pub fn set_last_language(language: Language) {
    if language != last_language() {
        LAST_LANGUAGE.set(language.code());
    }
}

pub fn language_name(language: Language) -> String {
    match language {
        Language::English => t!(wordle.english),
        Language::Spanish => t!(wordle.spanish),
    }
}

fn summary(outcome: &Outcome) -> String {
    match outcome.is_won() {
        true => format!("{}/{MAX_GUESSES}", outcome.score),
        false => format!("X/{MAX_GUESSES}"),
    }
}

/// Only the dailies are counted.
fn has_statistics(origin: Origin, _: u8) -> bool {
    matches!(origin, Origin::Daily(_))
}

fn describe(record: &Record) -> String {
    let language = language_name(language_of(&record.game));
    let guesses = (record.log.moves()).filter(|(_, text)| !text.starts_with(['+', '-']));
    t!(
        wordle.progress,
        language = language,
        guess = guesses.count() + 1
    )
}

pub fn origin_name(origin: Origin, style: DateStyle) -> String {
    match origin {
        Origin::Daily(day) => date(day, style),
        Origin::Dealt => t!(wordle.practice),
        Origin::Linked | Origin::Typed => t!(wordle.challenge.name),
    }
}
