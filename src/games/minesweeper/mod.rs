//! Minesweeper. Imports point from `page` to `sheets`, `minefield`, `input` and `board`.

mod board;
mod input;
mod manifest;
mod minefield;
mod names;
mod options;
mod page;
mod sentences;
mod sheets;

use ::minesweeper::Minesweeper;
use play::stored::Rules;

use crate::{
    frame::{Game, GameCode},
    platform::loading::on_demand,
};

pub static GAME: Game = Game {
    manifest: &manifest::MANIFEST,
    load: on_demand!(minesweeper, &'static GameCode, &CODE),
    chapters: &[], // TEMPORARY-LESSONS
    load_lessons: || Box::pin(async { Err(crate::platform::loading::LoadFailed) }),
};

static CODE: GameCode = GameCode {
    style: include_str!("style.css"),
    screen: page::screen,
    statistics: sheets::statistics,
    settings: sheets::settings,
    rules: Rules::of::<Minesweeper>,
};
