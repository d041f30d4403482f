use leptos::prelude::*;
use sudoku::Digit;

use super::{
    Controls,
    controls::{Input, PadKey},
};
use crate::{
    games::sudoku::settings::{COUNTS, DIGIT_FIRST},
    platform::text::t,
    ui::{Icon, IconView},
};

/// The nine digits and the eraser. A drill has nothing to erase, and has Notes in its place.
#[component]
pub fn Pad(controls: Controls) -> impl IntoView {
    let key = move |digit| view! { <DigitKey controls digit /> };
    let last_key = match controls.game.is_practice {
        true => view! { <NotesKey controls /> }.into_any(),
        false => view! { <EraserKey controls /> }.into_any(),
    };
    view! {
        <div
            class="pad"
            role="group"
            aria-label=t!(sudoku.tool.digits)
            data-notes=move || controls.writes_notes.get()
        >
            {Digit::all().map(key).collect_view()}
            {last_key}
        </div>
    }
}

#[component]
fn EraserKey(controls: Controls) -> impl IntoView {
    view! {
        <button
            type="button"
            aria-label=t!(sudoku.tool.erase)
            aria-pressed=move || pressed(controls, None)
            on:click=move |_| controls.take(Input::Pad(None))
        >
            <IconView icon=Icon::ERASE />
        </button>
    }
}

#[component]
fn NotesKey(controls: Controls) -> impl IntoView {
    view! {
        <button
            type="button"
            aria-pressed=move || controls.writes_notes.get().to_string()
            on:click=move |_| controls.take(Input::ToggleNotes)
        >
            <IconView icon=Icon::NOTES />
            <small>{t!(sudoku.tool.notes)}</small>
        </button>
    }
}

/// A digit, with the count that is left of it.
#[component]
fn DigitKey(controls: Controls, digit: Digit) -> impl IntoView {
    let left = Memo::new(move |_| {
        controls
            .read(|game| game.left(digit))
            .filter(|_| COUNTS.get() && !controls.game.is_practice)
    });
    let label = move || match left.get() {
        None => digit.to_string(),
        Some(0) => t!(sudoku.digit.complete, digit = digit.get()),
        Some(left) => t!(sudoku.digit.left, digit = digit.get(), left = left),
    };
    view! {
        <button
            type="button"
            aria-label=label
            aria-pressed=move || pressed(controls, Some(digit))
            data-complete=move || left.get() == Some(0)
            on:click=move |_| controls.take(Input::Pad(Some(digit)))
        >
            <b>{digit.get()}</b>
            <small data-left=move || left.get().filter(|&left| left > 0)></small>
        </button>
    }
}

/// Only with the digit first does a key stay down.
fn pressed(controls: Controls, key: PadKey) -> Option<String> {
    DIGIT_FIRST
        .get()
        .then(|| (controls.held.get() == Some(key)).to_string())
}
