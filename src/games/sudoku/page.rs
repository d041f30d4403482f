//! The game's screen, and the addresses that open it.

use leptos::prelude::*;
use midend::Source;
use store::Place;
use sudoku::{Sudoku, Technique, engine::Order};

use super::{
    daily::{self, OtherDailyLink},
    input::{Controls, FinishOffer, LiveBoard, Modes, Pad, Tools},
    manifest::MANIFEST,
    result::Solved,
    review::{Review, ReviewBoard},
    settings::{self, TIMER},
    sheets,
    typing::{self, TypingPage},
    words::{self, SudokuNarrator},
};
use crate::{
    frame::{
        ActiveGame, ExplanationCard, GameFrame, PauseButton, Shortcuts, Stage, Timer, Waiting,
        daily_subtitle,
    },
    learn::{FirstLessonOffer, review::Replay},
    platform::{
        address::{Address, BadAddress},
        text::t,
    },
};

pub fn screen(address: &Address) -> Result<AnyView, String> {
    let cells = address.query("puzzle");
    let is_named = |technique: &Technique| {
        cells.is_some() && address.query("practice") == Some(technique.name())
    };
    let practice = Technique::GRADED.iter().copied().find(is_named);
    let slot = match (&address.path()[1..], cells) {
        (["type"], _) => return Ok(view! { <TypingPage /> }.into_any()),
        (["daily", date @ ..], _) => daily::daily_at(address, date)?,
        ([], Some(cells)) => {
            typing::link_slot(&(cells.replace('.', "0") + practice.map_or("", Technique::name)))
        }
        ([], None) => daily::saved_at(address)?,
        _ => return Err(BadAddress::Unknown.into()),
    };
    let game = ActiveGame::open(&MANIFEST, slot);
    let order = match (game.day(), cells.map(str::to_owned)) {
        (Some(day), _) => Some(daily::order(*game, day)),
        (None, Some(cells)) => Some(Order::Link { cells, practice }),
        (None, None) => {
            (slot.place == Place::Current).then(|| Order::Generate(settings::last_level()))
        }
    };
    order
        .into_iter()
        .for_each(|order| game.start(Source::Order(order)));
    Ok(view! { <GamePage game practice /> }.into_any())
}

#[component]
fn GamePage(game: ActiveGame<Sudoku>, practice: Option<Technique>) -> impl IntoView {
    let mut controls = Controls::new(game);
    controls.practised = practice;
    let replay = Replay::new(game);
    sheets::import_what_is_pasted(game);
    sheets::keep_step_open(game);
    view! {
        <GameFrame
            game
            subtitle=move || subtitle(game, practice)
            on_choose=move || sheets::choose_level(game)
            sheets=sheets::all(game)
        >
            <div class="meters">
                <span class="progress">{move || controls.read(progress)}</span>
                <OtherDailyLink game />
                <FinishOffer controls />
                <Timer game attr:hidden=move || !TIMER.get() />
                <PauseButton game />
            </div>
            <Stage game problem=|problem| words::bad_puzzle(*problem)>
                <LiveBoard controls />
                <ReviewBoard replay />
            </Stage>
            <div class="dock">
                <FirstLessonOffer game />
                <Waiting game />
                <ExplanationCard game narrator=SudokuNarrator />
                <Modes controls />
                <Pad controls />
                <Tools controls />
                <Solved game />
                <Review replay />
                <Shortcuts text=t!(sudoku.shortcuts) />
            </div>
        </GameFrame>
    }
}

fn subtitle(game: ActiveGame<Sudoku>, practice: Option<Technique>) -> String {
    if let Some(technique) = practice {
        return t!(sudoku.practice, technique = words::technique(technique));
    }
    // The puzzle stays the same from move to move.
    let _ = (game.generation(), game.phase());
    let grade = game.peek(|session| words::grade(session.puzzle()));
    let grade = grade.unwrap_or_else(|| t!(sudoku.new_puzzle));
    match daily_subtitle(*game) {
        Some(daily) => [daily, grade].join(" · "),
        None => grade,
    }
}

fn progress(game: &Sudoku) -> String {
    match 81 - game.grid().filled().len() {
        0 => t!(sudoku.full.short),
        cells => t!(sudoku.to_go, cells = cells),
    }
}
