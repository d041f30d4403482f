//! Sudoku.
//!
//! Imports point down: `page` → `sheets` → `input` → `board` → `words`.

mod board;
mod ink;
mod input;
mod manifest;
mod page;
mod result;
mod settings;
mod sheets;
mod words;

use play::stored::Rules;
use sudoku::Sudoku;

use crate::{
    frame::{Game, GameCode},
    platform::loading::on_demand,
};

pub static GAME: Game = Game {
    manifest: &manifest::MANIFEST,
    load: on_demand!(sudoku, &'static GameCode, &CODE),
};

static CODE: GameCode = GameCode {
    style: include_str!("style.css"),
    screen: page::screen,
    statistics: sheets::statistics,
    settings: sheets::settings,
    rules: Rules::of::<Sudoku>,
};
