//! The game's screen, and the addresses that open it.

use crowns::{
    Crowns,
    engine::{Kind, Order},
};
use leptos::prelude::*;
use midend::Source;
use store::Place;

use super::{
    board::{Board, Scene},
    explain::{self, CrownsNarrator},
    input::{Controls, LiveBoard, Tools},
    manifest::{CROWN, MANIFEST, VARIANT},
    result::Solved,
    settings::{self, TIMER},
    sheets,
};
use crate::{
    frame::{
        ActiveGame, ExplanationCard, GameFrame, Meter, PauseButton, Shortcuts, Stage, Timer,
        Waiting, daily_subtitle,
    },
    learn::{
        FirstLessonOffer,
        review::{Replay, ReviewCard},
    },
    platform::{
        address::{Address, BadAddress},
        text::t,
    },
    ui::import::on_paste,
};

pub fn screen(address: &Address) -> Result<AnyView, String> {
    let rows = address.query("puzzle");
    let slot = match (&address.path()[1..], rows) {
        (["daily", date @ ..], _) => VARIANT.daily_at(date)?,
        ([], Some(rows)) => VARIANT.link_slot(&rows.to_ascii_uppercase()),
        ([], None) => (VARIANT.saved_at(address)).unwrap_or(Ok(VARIANT.current_slot()))?,
        _ => return Err(BadAddress::Unknown.into()),
    };
    let game = ActiveGame::open(&MANIFEST, slot);
    let order = match (game.day(), rows) {
        (Some(day), _) => Some(Order::Daily(day.number())),
        (None, Some(rows)) => Some(Order::Link(rows.to_owned())),
        (None, None) => {
            (slot.place == Place::Current).then(|| Order::Generate(settings::last_kind()))
        }
    };
    order
        .into_iter()
        .for_each(|order| game.start(Source::Order(order)));
    Ok(view! { <GamePage game /> }.into_any())
}

#[component]
fn GamePage(game: ActiveGame<Crowns>) -> impl IntoView {
    let (controls, replay) = (Controls::new(game), Replay::new(game));
    on_paste(move |text| sheets::open_import(game, Some(text)));
    let placed = move || controls.read(progress).unwrap_or_default();
    view! {
        <GameFrame
            game
            subtitle=move || subtitle(game)
            on_choose=move || sheets::choose_kind(game)
            sheets=sheets::all(game)
        >
            <div class="meters">
                <Meter icon=CROWN label=t!(crowns.placed) value=placed />
                <Timer game attr:hidden=move || !TIMER.get() />
                <PauseButton game />
            </div>
            <Stage game problem=|problem| explain::bad_puzzle(*problem)>
                <LiveBoard controls />
                <Show when=move || replay.is_open()>
                    <Board scene=move || replayed_scene(replay) class:replay=true />
                </Show>
            </Stage>
            <div class="dock">
                <p class="rule">{t!(crowns.rule)}</p>
                <FirstLessonOffer game />
                <Waiting game />
                <ExplanationCard game narrator=CrownsNarrator(game) />
                <Tools controls />
                <Shortcuts text=t!(crowns.help.keys) />
                <Solved game />
                <ReviewCard
                    replay
                    narrator=CrownsNarrator(game)
                    next_find=|time| t!(crowns.review.next, time = time)
                    place=explain::chips::cell_of_move
                />
            </div>
        </GameFrame>
    }
}

fn subtitle(game: ActiveGame<Crowns>) -> String {
    let kind = game.with(|session| explain::kind(Kind::from_code(session.record().level)));
    let kind = kind.unwrap_or_else(|| t!(crowns.new_puzzle));
    match daily_subtitle(*game) {
        Some(daily) => [daily, kind].join(" · "),
        None => kind,
    }
}

fn progress(game: &Crowns) -> String {
    t!(
        crowns.progress,
        placed = game.crowns().len(),
        size = game.puzzle().regions().size()
    )
}

fn replayed_scene(replay: Replay<Crowns>) -> Option<Scene> {
    let game = replay.position()?;
    Some(Scene::new(
        &game,
        replay.game.marks(),
        replay.game.pointed.get(),
    ))
}
