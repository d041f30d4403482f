//! Minesweeper. Imports point from `page` and `learn` to `sheets`, `minefield`, `explain`, `input` and `board`.

mod board;
mod chapters;
mod explain;
mod input;
mod learn;
mod manifest;
mod minefield;
mod names;
mod options;
mod page;
mod sheets;

use ::minesweeper::Minesweeper;

use crate::{
    frame::{Game, GameCode, LessonCode},
    platform::loading::on_demand,
};

pub static GAME: Game = Game {
    manifest: &manifest::MANIFEST,
    load: on_demand!(minesweeper, &'static GameCode, &CODE),
    chapters: chapters::CHAPTERS,
    load_lessons: on_demand!(minesweeper_learn, &'static LessonCode, &LESSONS),
};

static STYLE: &str = include_str!("style.css");

static LESSONS: LessonCode = LessonCode {
    style: STYLE,
    screen: crate::learn::screen::<learn::LessonBoard>,
};

static CODE: GameCode = GameCode {
    style: STYLE,
    screen: page::screen,
    statistics: sheets::statistics,
    settings: sheets::settings,
    rules: midend::replay::<Minesweeper>,
};
