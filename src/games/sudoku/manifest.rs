//! What the app knows of Sudoku before it is opened.

use store::{Origin, Record};
use sudoku::{Level, Puzzle};

use super::explain;
use crate::{
    frame::{Accent, Listing, Manifest, Tile, Variant, records},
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
    short_name: text!(sudoku.name),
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
    sides: &[&EASY],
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

fn level_name(code: u8) -> Option<String> {
    Level::ALL
        .get(usize::from(code))
        .copied()
        .map(explain::level)
}

fn describe(record: &Record) -> String {
    let level = level_name(record.level).unwrap_or_else(|| explain::level(Level::Master));
    [level, clock(record.clock)].join(" · ")
}

/// The address that opens a puzzle in a slot of its own.
pub fn address_of(puzzle: &Puzzle) -> String {
    format!("{}{:#}", VARIANT.link, puzzle.clues())
}

/// A daily is shared by its date, so that it counts as the daily for whoever opens it.
pub fn link_to_share(origin: Origin, puzzle: &Puzzle) -> String {
    history::link_to(&match origin {
        Origin::Daily(day) => {
            let easy = (VARIANT.easier_on(day)).filter(|_| puzzle.level() == Level::Easy);
            easy.unwrap_or(&VARIANT).dated_address(day)
        }
        _ => address_of(puzzle),
    })
}
