//! What the app knows of Sudoku before it is opened.

use play::{Place, Save, Slot};
use sudoku::{Level, Puzzle};

use super::words;
use crate::{
    frame::{Accent, Easier, Manifest, Tile, Variant, records},
    platform::{
        history,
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
    usual_slot: || VARIANT.slot(Place::Current),
    describe,
    level_name,
};

pub static VARIANT: Variant = Variant {
    name: "sudoku",
    current: "#/sudoku",
    daily: "#/sudoku/daily",
    learn: "#/sudoku/learn",
    daily_name: text!(sudoku.name),
    daily_level: |day| words::level(sudoku::daily_level(day)),
    badge: Tile::Icon(Icon::GRID),
    summary: records::time_summary,
    easier: Some(Easier {
        variant: &EASY,
        is_offered: |day| sudoku::daily_level(day) != Level::Easy,
    }),
};

/// The Easy daily. Release 1 knows no game of this name, and so leaves its values alone.
pub static EASY: Variant = Variant {
    name: "sudoku-easy",
    current: "#/sudoku",
    daily: "#/sudoku/daily?level=easy",
    learn: "#/sudoku/learn",
    daily_name: text!(sudoku.daily.easy),
    daily_level: |_| words::level(Level::Easy),
    badge: Tile::Icon(Icon::GRID),
    summary: records::time_summary,
    easier: None,
};

fn level_name(code: u8) -> Option<String> {
    Level::ALL.get(usize::from(code)).copied().map(words::level)
}

fn describe(_: &Slot, save: &Save) -> String {
    let level = level_name(save.level()).unwrap_or_else(|| words::level(Level::Master));
    [level, clock(save.elapsed())].join(" · ")
}

/// The address that opens a puzzle in a slot of its own.
pub fn address_of(puzzle: &Puzzle) -> String {
    format!("{}?puzzle={:#}", VARIANT.current, puzzle.clues())
}

/// A daily is shared by its date, so that it counts as the daily for whoever opens it.
pub fn link_to_share(place: Place, puzzle: &Puzzle) -> String {
    history::link_to(&match place {
        Place::Daily(day) => {
            let easy = (VARIANT.easier_on(day)).filter(|_| puzzle.level() == Level::Easy);
            easy.unwrap_or(&VARIANT).dated_address(day)
        }
        _ => address_of(puzzle),
    })
}
