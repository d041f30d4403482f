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
mod settings;
mod style;
mod teacher;
mod words;

use store::Rules;

use self::style::STYLE;
use crate::{
    frame::{Game, GameCode, LessonCode},
    learn,
    platform::loading::on_demand,
};

pub static GAME: Game = Game {
    manifest: &manifest::MANIFEST,
    load_rules: on_demand!(wordle_rules, Rules, midend::replay::<::wordle::Wordle>),
    load: on_demand!(wordle, &'static GameCode, &CODE),
    load_sections: || Box::pin(async { Ok(&panels::load().await?.sections) }),
    chapters: chapters::CHAPTERS,
    load_lessons: on_demand!(wordle_learn, &'static LessonCode, &LESSONS),
    rush: None,
};

static CODE: GameCode = GameCode {
    style: STYLE,
    screen: page::screen,
};

static LESSONS: LessonCode = learn::code::<board::Typing>(STYLE);
