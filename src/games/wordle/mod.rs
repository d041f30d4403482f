//! The word game: Five Letters.
//!
//! Imports point down: `page` → `panels` → `input` → `board`.

mod assessed;
mod board;
mod chapters;
mod explain;
mod input;
mod manifest;
mod page;
mod panels;
mod run;
mod settings;
mod style;
mod teacher;
mod words;

use midend::Session;

use self::style::STYLE;
use crate::{
    frame::{Game, GameCode, LessonCode, RuleCode},
    learn,
    platform::loading::on_demand,
};

pub static GAME: Game = Game {
    manifest: &manifest::MANIFEST,
    load_rules: on_demand!(wordle_rules, &'static RuleCode, &RULES),
    load: on_demand!(wordle, &'static GameCode, &CODE),
    load_sections: || Box::pin(async { Ok(&panels::load().await?.sections) }),
    chapters: chapters::CHAPTERS,
    load_lessons: on_demand!(wordle_learn, &'static LessonCode, &LESSONS),
    rush: None,
};

static RULES: RuleCode = RuleCode {
    replay: midend::replay::<::wordle::Wordle>,
    run: |record| Some(run::run(&Session::load(record)?)),
};

static CODE: GameCode = GameCode {
    style: STYLE,
    screen: page::screen,
};

static LESSONS: LessonCode = learn::code::<board::Typing>(STYLE);
