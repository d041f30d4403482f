//! Sudoku.
//!
//! Imports point down: `page` → `sheets` → `typing` → `input` → `board` → `explain`.

mod board;
mod daily;
mod explain;
mod ink;
mod input;
mod learn;
mod manifest;
mod page;
mod result;
mod review;
mod settings;
mod sheets;
mod typing;

use sudoku::Sudoku;

use crate::{
    frame::{Game, GameCode, LessonCode},
    platform::loading::on_demand,
};

pub static GAME: Game = Game {
    manifest: &manifest::MANIFEST,
    load: on_demand!(sudoku, &'static GameCode, &CODE),
    chapters: learn::CHAPTERS,
    load_lessons: on_demand!(sudoku_learn, &'static LessonCode, &LESSONS),
};

static STYLE: &str = include_str!("style.css");

static CODE: GameCode = GameCode {
    style: STYLE,
    screen: page::screen,
    statistics: sheets::statistics,
    settings: sheets::settings,
    rules: midend::replay::<Sudoku>,
};

static LESSONS: LessonCode = LessonCode {
    style: STYLE,
    screen: crate::learn::screen::<learn::SudokuTeacher>,
};
