//! The word game: Five Letters.

mod board;
mod chapters;
mod explain;
mod manifest;
mod page;
mod result;
mod review;
mod sheets;
mod teacher;
mod words;

use leptos::prelude::*;
use wordle::Wordle;

use crate::{
    frame::{Game, GameCode, LessonCode},
    learn,
    platform::{
        address::{Address, BadAddress},
        history,
        loading::on_demand,
    },
};
use manifest::{MANIFEST, last_language, set_last_language, variant};
use page::WordPage;
use review::ElsewherePage;

pub static GAME: Game = Game {
    manifest: &MANIFEST,
    load: on_demand!(wordle, &'static GameCode, &CODE),
    chapters: chapters::CHAPTERS,
    load_lessons: on_demand!(wordle_learn, &'static LessonCode, &LESSONS),
};

static STYLE: &str = include_str!("style.css");

static LESSONS: LessonCode = LessonCode {
    style: STYLE,
    screen: learn::screen::<board::Typing>,
};

static CODE: GameCode = GameCode {
    style: STYLE,
    screen,
    statistics: || view! { <sheets::BothLanguages /> }.into_any(),
    settings: || view! { <page::HardModeSetting /> }.into_any(),
    rules: midend::replay::<Wordle>,
};

fn screen(address: &Address) -> Result<AnyView, String> {
    let path = address.path();
    let (language, rest) = match path[1..] {
        [] => {
            history::rename(variant(last_language()).daily);
            (last_language(), &[][..])
        }
        [code, ref rest @ ..] => (code.parse().map_err(|_| BadAddress::Unknown)?, rest),
    };
    let challenge = address.query("challenge").map(str::to_ascii_lowercase);
    let variant = variant(language);
    let slot = match (&challenge, variant.saved_at(address), rest) {
        (_, _, ["review"]) => return Ok(view! { <ElsewherePage language /> }.into_any()),
        (Some(code), ..) => variant.link_slot(code),
        (None, Some(saved), _) => saved?,
        (None, None, ["practice"]) => variant.current_slot(),
        (None, None, date) => variant.daily_at(date)?,
    };
    set_last_language(language);
    Ok(view! { <WordPage language asked_for=slot challenge /> }.into_any())
}
