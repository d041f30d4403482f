use leptos::prelude::*;
use sudoku::Digit;

use crate::{
    games::sudoku::{
        explain,
        input::{
            controls::{Controls, Mode, PadKey},
            dispatch::Input,
        },
        settings::{COUNTS, DIGIT_FIRST},
    },
    platform::text::t,
    ui::{Icon, IconView},
};

/// The grid's digits or as many colours, and the eraser. A drill has nothing to erase, and has Notes in its place.
#[component]
pub fn Pad(controls: Controls) -> impl IntoView {
    let key = move |digit| view! { <DigitKey controls digit /> };
    let digits = Memo::new(move |_| controls.geometry.read().digits());
    let last_key = match controls.game.is_practice {
        true => view! { <NotesKey controls /> }.into_any(),
        false => view! { <EraserKey controls /> }.into_any(),
    };
    view! {
        <div
            class="pad"
            role="group"
            aria-label=t!(sudoku.tool.digits)
            data-digits=move || digits.get().len()
            data-writes=move || match controls.mode() {
                Mode::Digits => "digits",
                Mode::Corners => "corners",
                Mode::CellColours => "cell-colours",
                Mode::CandidateColours(Some(_)) => "candidate-colours",
                _ => "notes",
            }
        >
            {move || digits.get().map(key).collect_view()}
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
            aria-pressed=move || (controls.mode() == Mode::Notes).to_string()
            on:click=move |_| controls.take(Input::Toggle(Mode::Notes))
        >
            <IconView icon=Icon::NOTES />
            <small>{t!(sudoku.tool.notes)}</small>
        </button>
    }
}

/// A digit, with the count that is left of it. As a colour, it shows what it would paint.
#[component]
fn DigitKey(controls: Controls, digit: Digit) -> impl IntoView {
    let is_colour = move || controls.mode().has_colour_keys();
    let face = move || match controls.mode() {
        Mode::CandidateColours(Some(candidate)) => candidate.get(),
        _ => digit.get(),
    };
    let left = Memo::new(move |_| {
        controls
            .read(|game| game.left(digit))
            .filter(|_| COUNTS.get() && !controls.game.is_practice && !is_colour())
    });
    let label = move || match left.get() {
        None if is_colour() => format!("{digit}, {}", explain::colour(digit)),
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
            <b data-colour=move || is_colour().then_some(digit.get())>{face}</b>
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
