//! What stands in the row of `.meters` above a board.

use leptos::prelude::*;
use midend::Phase;

use crate::{
    frame::GameHandle,
    platform::text::{clock, t},
    ui::{Button, Icon, IconView, Kind},
};

/// A number after its icon.
#[component]
pub fn Meter(icon: Icon, label: String, #[prop(into)] value: Signal<String>) -> impl IntoView {
    view! {
        <span class="meter" title=label.clone()>
            <IconView icon />
            <span class="reader-only">{label.clone()} " "</span>
            <b>{move || value.get()}</b>
        </span>
    }
}

#[component]
pub fn Timer(
    #[prop(into)] game: GameHandle,
    /// A time to show in place of the game's own.
    #[prop(optional)]
    millis: Option<Memo<Option<u32>>>,
) -> impl IntoView {
    let value = move || {
        clock(
            millis
                .and_then(|millis| millis.get())
                .unwrap_or_else(|| game.millis()),
        )
    };
    view! {
        <Meter icon=Icon::TIMER label=t!(time) value attr:role="timer" />
    }
}

#[component]
pub fn PauseButton(#[prop(into)] game: GameHandle) -> impl IntoView {
    view! {
        <Button
            kind=Kind::Round
            icon=Icon::PAUSE
            label=t!(pause)
            pressed=move || game.phase() == Phase::Paused
            disabled=move || !game.is_being_solved()
            on_click=move |_| game.toggle_pause()
        />
    }
}
