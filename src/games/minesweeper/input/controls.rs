//! The meters above the board, and the tools below it.

use leptos::prelude::*;
use minesweeper::Minesweeper;

use super::{
    LiveBoard, commands,
    minefield::{TapSwitch, ZoomControls},
    odds::Odds,
};
use crate::{
    frame::{HintButton, Meter, PauseButton, Timer, race::Rival},
    games::minesweeper::settings::TIMER,
    platform::{text::t, time},
    ui::{Button, Icon, Kind, gestures::DOUBLE_TAP_MILLIS},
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
            <Rival game />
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
