//! The meters above the board, the tools below it, and the game's lines of the menu.

use leptos::prelude::*;
use midend::Phase;
use minesweeper::{Minesweeper, Mode};

use super::{commands, odds::Odds};
use crate::{
    frame::{ActiveGame, HintButton, Meter, PauseButton, Timer},
    games::minesweeper::{
        input::LiveBoard,
        minefield::{TapSwitch, ZoomControls},
        names,
        options::TIMER,
        sheets,
    },
    platform::{text::t, time},
    ui::{Button, Icon, Kind, gestures::DOUBLE_TAP_MILLIS, messages::announce, sheet::SheetAction},
};

#[component]
pub fn Meters(live: LiveBoard) -> impl IntoView {
    let game = live.game;
    let replayed = move || live.earlier.get().filter(|_| game.is_reviewing());
    let millis = Memo::new(move |_| replayed()?.millis);
    let reading = move |read: fn(&Minesweeper) -> i32| {
        let value = Memo::new(move |_| match replayed() {
            Some(shown) => read(&shown.game),
            None => game.with(|session| read(session.game())).unwrap_or(0),
        });
        Signal::derive(move || value.get().to_string())
    };
    let last_tap = StoredValue::new(None);
    let tap_timer = move |_| match last_tap.get_value() {
        Some(last) if time::now() - last < u64::from(DOUBLE_TAP_MILLIS) => {
            last_tap.set_value(None);
            TIMER.toggle();
        }
        _ => last_tap.set_value(Some(time::now())),
    };
    view! {
        <div class="meters" class:timeless=move || !TIMER.get()>
            <Meter icon=Icon::MINE label=t!(minesweeper.mines_left) value=reading(Minesweeper::mines_left) />
            <Meter icon=Icon::STAR label=t!(minesweeper.points) value=reading(|game| game.points() as i32) />
            <Timer game millis on:click=tap_timer />
            <div>
                <Button
                    kind=Kind::Round
                    icon=Icon::RESTART
                    label=t!(minesweeper.restart)
                    on_click=move |_| commands::restart(game)
                />
                <PauseButton game />
            </div>
        </div>
    }
}

#[component]
pub fn Tools(live: LiveBoard, odds: Odds) -> impl IntoView {
    view! {
        <div class="tools">
            <Show when=move || live.waits_for_check()>
                <div class="check">
                    <Button
                        kind=Kind::Primary
                        icon=Icon::VERIFY
                        label=t!(minesweeper.check)
                        on_click=move |_| untrack(|| live.check())
                    />
                </div>
            </Show>
            <HintButton game=live.game class="pill" on_click=move |_| commands::hint(live) />
            <div class="odds">
                <Button
                    icon=Icon::PERCENT
                    label=t!(minesweeper.odds)
                    pressed=odds.is_on
                    on_click=move |_| odds.toggle()
                />
            </div>
            <TapSwitch live />
            <ZoomControls board=live.board />
        </div>
    }
}

/// Says that no board was found, and offers a way on.
#[component]
pub fn NoBoardCard(live: LiveBoard) -> impl IntoView {
    let game = live.game;
    let card = move |problem| {
        let (text, label, mode) = match live.logic() {
            Some(_) => (
                names::refusal(problem),
                t!(minesweeper.logic.play_any),
                Mode::NoGuess,
            ),
            None => (
                t!(minesweeper.too_dense),
                t!(minesweeper.too_dense.classic),
                Mode::Classic,
            ),
        };
        let change = move |_| match mode {
            Mode::NoGuess => sheets::open_picker(game),
            Mode::Classic => sheets::open_custom_board(game),
        };
        let play = move |_| live.lay(live.board.view.cursor.get_untracked(), mode, None);
        announce(text.clone());
        view! {
            <div class="card waiting-card">
                <p>{text}</p>
                <div class="actions">
                    <Button label=t!(minesweeper.too_dense.change) on_click=change />
                    <Button kind=Kind::Primary label on_click=play />
                </div>
            </div>
        }
    };
    move || game.problem().map(card)
}

#[component]
pub fn MenuLines(live: LiveBoard, odds: Odds) -> impl IntoView {
    let label = match odds.is_on.get_untracked() {
        true => t!(minesweeper.odds.close),
        false => t!(minesweeper.odds.show),
    };
    let has_odds = live.unlaid().is_none() && live.game.phase().takes_moves();
    view! {
        {has_odds.then(|| view! { <SheetAction icon=Icon::PERCENT label action=move || odds.toggle() /> })}
        <SheetAction icon=Icon::TARGET label=t!(minesweeper.go_to) action=move || sheets::open_go_to(live) />
    }
}

#[component]
pub fn SharingLines(live: LiveBoard) -> impl IntoView {
    let (game, phase) = (live.game, live.game.phase());
    let is_laid = phase != Phase::Loading && live.unlaid().is_none();
    let line = |is_offered: bool, icon, label, action: fn(ActiveGame<Minesweeper>)| {
        is_offered.then(|| view! { <SheetAction icon label action=move || action(game) /> })
    };
    view! {
        {line(is_laid, Icon::LINK, t!(minesweeper.share), commands::share)}
        {line(is_laid && phase != Phase::Paused, Icon::COPY, t!(minesweeper.copy), commands::copy_board)}
        {line(is_laid, Icon::DOWNLOAD, t!(minesweeper.save_mbf), commands::save_mbf)}
        {line(true, Icon::UPLOAD, t!(minesweeper.import), |game| sheets::open_import(game, None))}
    }
}
