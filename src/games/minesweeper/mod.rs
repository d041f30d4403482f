//! Minesweeper.
//!
//! Imports point down: `page` → `panels` → `explain` → `input` → `board`.

mod assessed;
mod board;
mod chapters;
mod explain;
pub mod import;
mod input;
mod manifest;
mod names;
mod page;
mod panels;
mod run;
mod settings;
mod style;
mod teacher;

use midend::Session;

use self::style::STYLE;
use crate::{
    frame::{Game, GameCode, LessonCode, RuleCode},
    learn,
    platform::loading::on_demand,
};

pub static GAME: Game = Game {
    manifest: &manifest::MANIFEST,
    load_rules: on_demand!(minesweeper_rules, &'static RuleCode, &RULES),
    load: on_demand!(minesweeper, &'static GameCode, &CODE),
    load_sections: || Box::pin(async { Ok(&panels::load().await?.sections) }),
    chapters: chapters::CHAPTERS,
    load_lessons: on_demand!(minesweeper_learn, &'static LessonCode, &LESSONS),
    rush: Some(&manifest::RUSH),
};

static RULES: RuleCode = RuleCode {
    replay: midend::replay::<::minesweeper::Minesweeper>,
    run: |record| Some(run::run(&Session::load(record)?)),
};

static CODE: GameCode = GameCode {
    style: STYLE,
    screen: page::screen,
};

static LESSONS: LessonCode = learn::code::<teacher::LessonBoard>(STYLE);
