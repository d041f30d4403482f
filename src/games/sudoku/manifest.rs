//! What the app knows of Sudoku before it is opened.

use store::{Origin, Record};
use sudoku::{Kind, Level, Puzzle};

use super::explain;
use crate::{
    frame::{Accent, Listing, Manifest, Tile, Variant, records},
    learn::rush::manifest::rush_manifest,
    platform::{
        history,
        settings::Switch,
        text::{clock, text},
    },
    ui::Icon,
};

pub static MANIFEST: Manifest = Manifest {
    id: "sudoku",
    name: text!(sudoku.name),
    tagline: text!(sudoku.tagline),
    accent: Accent {
        light: "#3a52c9",
        dark: "#96a8ff",
    },
    art: [
        Tile::Letters("5"),
        Tile::Blank,
        Tile::Blank,
        Tile::Letters("9"),
    ],
    variants: std::slice::from_ref(&VARIANT),
    usual_slot: || VARIANT.current_slot(),
    describe,
    level_name,
};

pub static RUSH: Manifest = rush_manifest!("sudoku", MANIFEST, VARIANT);

pub static VARIANT: Variant = Variant {
    name: "sudoku",
    current: "#/sudoku",
    daily: "#/sudoku/daily",
    link: "#/sudoku?puzzle=",
    learn: "#/sudoku/learn",
    daily_name: text!(sudoku.name),
    daily_level: |day| explain::level(sudoku::daily_level(day)),
    badge: Tile::Icon(Icon::GRID),
    summary: records::time_summary,
    has_statistics: |_, _| true,
    daily_can_be_retried: false,
    listing: Listing::Circle(|| Switch {
        name: "daily-sudoku",
        default: true,
    }),
    sides: &[&EASY, &SIX, &KILLER],
};

/// The Easy daily. A day has one daily of each name, so it has a name of its own.
pub static EASY: Variant = Variant {
    name: "sudoku-easy",
    current: "#/sudoku",
    daily: "#/sudoku/daily?level=easy",
    link: "#/sudoku?puzzle=",
    learn: "#/sudoku/learn",
    daily_name: text!(sudoku.daily.easy),
    daily_level: |_| explain::level(Level::Easy),
    badge: Tile::Icon(Icon::GRID),
    summary: records::time_summary,
    has_statistics: |_, _| true,
    daily_can_be_retried: false,
    listing: Listing::Easier(|day| sudoku::daily_level(day) != Level::Easy),
    sides: &[],
};

pub static SIX: Variant = Variant {
    name: "sudoku-6x6",
    daily: "#/sudoku/daily?variant=6x6",
    daily_name: text!(sudoku.daily.six),
    daily_level: |_| explain::kind(Kind::Six),
    badge: Tile::Letters("6"),
    listing: Listing::Circle(|| Switch {
        name: "daily-sudoku-6x6",
        default: false,
    }),
    ..EASY
};

pub static KILLER: Variant = Variant {
    name: "sudoku-killer",
    daily: "#/sudoku/daily?variant=killer",
    daily_name: text!(sudoku.daily.killer),
    daily_level: |_| explain::kind(Kind::Killer),
    badge: Tile::Letters("+"),
    listing: Listing::Circle(|| Switch {
        name: "daily-sudoku-killer",
        default: false,
    }),
    ..EASY
};

/// The kinds besides the classic that have a daily, each with its records.
pub static KIND_DAILIES: [(Kind, &Variant); 2] = [(Kind::Six, &SIX), (Kind::Killer, &KILLER)];

fn level_name(code: u8) -> Option<String> {
    Kind::of_code(code).map(|(kind, level)| explain::kind_and_level(kind, level))
}

fn describe(record: &Record) -> String {
    let level = level_name(record.level).unwrap_or_else(|| explain::level(Level::Master));
    [level, clock(record.clock)].join(" · ")
}

/// The address that opens a puzzle in a slot of its own.
pub fn address_of(puzzle: &Puzzle) -> String {
    format!("{}{:#}", VARIANT.link, puzzle.setup())
}

/// A daily is shared by its date, so that it counts as the daily for whoever opens it.
pub fn link_to_share(origin: Origin, puzzle: &Puzzle) -> String {
    history::link_to(&match origin {
        Origin::Daily(day) => {
            let easy = (VARIANT.easier_on(day)).filter(|_| puzzle.level() == Level::Easy);
            let own = KIND_DAILIES.iter().find(|(kind, _)| *kind == puzzle.kind());
            own.map(|(_, variant)| *variant)
                .or(easy)
                .unwrap_or(&VARIANT)
                .dated_address(day)
        }
        _ => address_of(puzzle),
    })
}
