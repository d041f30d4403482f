//! The screen that a game is played on.

use leptos::prelude::*;
use midend::{Phase, Source};
use minesweeper::{
    Action, Board, Minesweeper, Mode,
    engine::{self, Answer, Order, Query},
};
use store::{Origin, Place};

use super::{
    input::{LiveBoard, Meters, Minefield, Odds, OddsLegend, Tools, commands},
    manifest::{MANIFEST, VARIANT},
    names, panels, settings,
};
use crate::{
    frame::{ActiveGame, GameFrame, Panels, Shortcuts, Stage, Waiting, puzzle_subtitle},
    learn::FirstLessonOffer,
    platform::{
        address::{Address, BadAddress},
        scope::{spawn, watch},
        text::t,
    },
};

pub fn screen(address: &Address) -> Result<AnyView, String> {
    let linked = address.query("board").map(str::parse::<Board>).transpose();
    let linked = linked.map_err(names::why_not_an_id)?;
    let slot = match (&address.path()[1..], &linked) {
        ([], Some(board)) => VARIANT.link_slot(&board.to_string()),
        ([], None) => (VARIANT.saved_at(address)).unwrap_or(Ok(VARIANT.current_slot()))?,
        (["daily", date @ ..], None) => VARIANT.daily_at(date)?,
        _ => return Err(BadAddress::Unknown.into()),
    };
    let game = ActiveGame::open(&MANIFEST, slot);
    match (game.day(), linked) {
        (Some(day), _) => game.start(Source::Order(Order::Daily(day.number()))),
        (None, Some(board)) => game.start(Source::Ready(engine::opened(board, Mode::Classic))),
        _ if slot.place == Place::Current => {
            game.start(settings::blank_board(settings::last_board()))
        }
        _ => {}
    }
    Ok(view! { <Page game /> }.into_any())
}

#[component]
fn Page(game: ActiveGame<Minesweeper>) -> impl IntoView {
    let live = LiveBoard::new(game);
    let odds = Odds::new(live);
    let level = Memo::new(move |_| game.with(|session| session.record().level));
    keep_view(live);
    follow_settings(live);
    start_workers(live);
    let panels = Panels::new(*game, panels::load, (live, odds));
    commands::listen(live, odds, panels);
    view! {
        <GameFrame game panels subtitle=subtitle(game, level)>
            <Meters live />
            <Stage game>
                <Minefield live />
            </Stage>
            <div class="dock">
                <FirstLessonOffer game />
                <Waiting game />
                <OddsLegend odds />
                {panels.hint()}
                {panels.ending()}
                <Tools live odds />
                <Shortcuts text=t!(minesweeper.shortcuts) />
            </div>
        </GameFrame>
    }
}

/// A board from a link or a file says whether logic clears it, once that is known.
fn subtitle(game: ActiveGame<Minesweeper>, level: Memo<Option<u8>>) -> Signal<String> {
    let verdict = RwSignal::new(None);
    watch(move || {
        if game.origin == Origin::Linked && game.has_game() {
            let puzzle = game
                .peek(|session| session.puzzle().to_string())
                .unwrap_or_default();
            spawn(async move { verdict.set(game.query(Query::Verify(puzzle)).await) });
        }
    });
    Signal::derive(move || match (game.origin, &*verdict.read()) {
        (Origin::Dealt, _) => names::level(level.get().unwrap_or(0)),
        (Origin::Daily(day), _) => puzzle_subtitle(*game, (VARIANT.daily_level)(day)),
        (_, Some(Answer::NeedsNoGuess(true))) => t!(minesweeper.shared.no_guess),
        (_, Some(Answer::NeedsNoGuess(false))) => t!(minesweeper.shared.guess),
        _ => t!(minesweeper.shared),
    })
}

/// The cursor and the part of the board in view outlast a visit elsewhere, and a reload.
fn keep_view(live: LiveBoard) {
    let (game, view) = (live.game, live.board.view);
    let kept = game.remember("view", None);
    let id = move || game.peek(|session| session.id());
    if let Some((_, outlook)) = kept.get_untracked().filter(|&(game, _)| game == id()) {
        view.resume(outlook);
    }
    watch(move || {
        game.generation();
        kept.set(Some((id(), view.outlook())));
    });
}

fn follow_settings(live: LiveBoard) {
    let game = live.game;
    // Until the first dig, the game's mode is the setting's.
    watch(move || {
        let wanted = settings::mode();
        let stale = live.unlaid().filter(|&(_, mode)| mode != wanted);
        if let Some((settings, _)) = stale.filter(|_| game.place == Place::Current) {
            untrack(|| game.new_game_at_once(settings::blank_board(settings)));
        }
    });
    // A win that was waiting for Check comes when Check is switched off.
    watch(move || {
        if !live.waits_for_check() && game.phase() == Phase::Playing {
            untrack(|| game.play(Action::Check.into()));
        }
    });
}

/// The dealer is started for a first dig, and the tutor once there is a game to ask about.
fn start_workers(live: LiveBoard) {
    let game = live.game;
    watch(move || match game.phase() {
        Phase::Ready if live.unlaid().is_some() => game.warm_up_dealer(),
        Phase::Playing => game.warm_up_tutor(),
        _ => {}
    });
}
