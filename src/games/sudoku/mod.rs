//! Sudoku.

mod board;
mod dock;
mod hints;
mod import;
mod input;
mod learn;
mod menu;
mod page;
mod result;
mod round;
mod scene;
mod settings;
mod words;

use play::{Place, Save, Session, Slot};
use sudoku::{Level, Puzzle, Sudoku, Technique};

use super::{Entry, Variant, records};
use crate::{
    platform::{
        address::{Address, BadAddress},
        text::{self, t},
    },
    ui::dom::El,
};

const TUTOR: &str = "sudoku-tutor";

const VARIANT: Variant = Variant {
    name: "sudoku",
    current: "#/sudoku",
    daily: "#/sudoku/daily",
    badge: "grid",
    summary: records::time_summary,
};

pub const ENTRY: Entry = Entry {
    id: "sudoku",
    art: ["5", "", "", "9"],
    page: |address| page(address).map_err(|bad| t!(bad.key())),
    usual_slot: || VARIANT.slot(Place::Current),
    describe,
    is_sound: |save| Session::<Sudoku>::load(save).is_ok(),
    statistics: result::statistics,
    settings: settings::switches,
    variants: &[VARIANT],
};

fn describe(_: &Slot, save: &Save) -> String {
    let level = Level::ALL.get(usize::from(save.level()));
    let level = words::level(level.copied().unwrap_or(Level::Master));
    [level, text::clock(save.elapsed())].join(" · ")
}

fn technique_named(name: &str) -> Option<Technique> {
    let named = |technique: &Technique| technique.name() == name;
    Technique::ALL.iter().copied().find(named)
}

/// The address that opens a puzzle in a slot of its own.
fn address_of(puzzle: &Puzzle) -> String {
    format!("#/sudoku?puzzle={:#}", puzzle.clues())
}

fn page(address: &Address) -> Result<El, BadAddress> {
    let cells = address.query("puzzle");
    let practice = address.query("practice").and_then(technique_named);
    let place = match (&address.path()[1..], cells, VARIANT.kept_place(address)) {
        (["learn"], ..) => return Ok(learn::contents()),
        (["learn", name], ..) => {
            return (technique_named(name).map(learn::lesson)).ok_or(BadAddress::Unknown);
        }
        (["daily", date @ ..], ..) => VARIANT.daily_place(date)?,
        ([], Some(cells), _) => {
            Place::kept(&(cells.replace('.', "0") + practice.map_or("", Technique::name)))
        }
        ([], None, Some(kept)) => kept?,
        ([], None, None) => Place::Current,
        _ => return Err(BadAddress::Unknown),
    };
    learn::come_back_to(place);
    let round = round::Round::open(place, cells.unwrap_or_default(), practice);
    Ok(page::page(round, practice.filter(|_| cells.is_some())))
}
