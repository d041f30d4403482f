//! Minesweeper.

mod board;
mod camera;
mod canvas;
mod custom;
mod face;
mod gestures;
mod hints;
mod keyboard;
mod laying;
mod level;
mod minimap;
mod odds;
mod options;
mod page;
mod picker;
mod pointer;
mod reasons;
mod result;
mod review;
mod round;
mod sharing;
mod speech;
mod statistics;
mod trial;
mod view;

use minesweeper::{Board, Minesweeper};
use play::{Place, Session};

use super::{Entry, Variant, records};
use crate::{
    platform::{
        address::{Address, BadAddress},
        text::{self, t},
    },
    ui::dom::El,
};

const VARIANT: Variant = Variant {
    name: "minesweeper",
    current: "#/minesweeper",
    daily: "#/minesweeper/daily",
    badge: "mine",
    summary: records::time_summary,
};

pub const ENTRY: Entry = Entry {
    id: "minesweeper",
    art: ["1", "flag", "2", ""],
    page,
    usual_slot: || VARIANT.slot(Place::Current),
    describe: |_, save| [level::name(save.level()), text::clock(save.elapsed())].join(" · "),
    is_sound: |save| Session::<Minesweeper>::load(save).is_ok(),
    statistics: statistics::show,
    settings: options::show,
    variants: &[VARIANT],
};

fn page(address: &Address) -> Result<El, String> {
    let board: Option<Board> = match address.query("board") {
        Some(id) => Some(id.parse().map_err(sharing::reason)?),
        None => None,
    };
    let place = match (&address.path()[1..], &board, VARIANT.kept_place(address)) {
        ([], Some(board), _) => Ok(Place::kept(&board.to_string())),
        ([], None, Some(kept)) => kept,
        ([], None, None) => Ok(Place::Current),
        (["daily", date @ ..], None, _) => VARIANT.daily_place(date),
        _ => Err(BadAddress::Unknown),
    };
    let place = place.map_err(|bad| t!(bad.key()))?;
    Ok(page::page(&round::Round::open(place, board)))
}
