//! The board, the pad and the keys, as they write clues.

use leptos::prelude::*;
use sudoku::{Cell, Digit, Grid};
use web_sys::KeyboardEvent;

use super::draft::Draft;
use crate::{
    games::sudoku::{
        board::{Board, Scene, cell_at},
        input::digit_of,
    },
    platform::{global::set_if_changed, text::t},
    ui::{
        Icon, IconView,
        focus::focus_board,
        grid::{GridInput, Player, Stride},
        keys::{is_plain, shortcut_letter},
    },
};

#[component]
pub fn DraftBoard(draft: Draft) -> impl IntoView {
    let on_input = move |input| {
        if let GridInput::Focus(spot) | GridInput::Press(spot, _) | GridInput::Tap(spot) = input {
            set_if_changed(draft.cursor, cell_at(spot));
        }
    };
    let player = Player {
        cursor: Signal::derive(move || draft.cursor.get().into()),
        sweeps: false.into(),
        on_input: on_input.into(),
    };
    let scene = move || {
        let (mut scene, cursor) = (scene_of(&draft.clues.get()), draft.cursor.get());
        scene.highlight(cursor.peers(), |highlight| highlight.is_peer = true);
        scene.highlight(cursor.into(), |highlight| highlight.is_cursor = true);
        scene
    };
    view! { <Board scene player /> }
}

/// Clues that need not be a puzzle, with their conflicts.
pub fn scene_of(clues: &Grid) -> Scene {
    let mut scene = Scene::default();
    for (cell, content) in Cell::all().zip(&mut scene.contents) {
        content.digit = clues.get(cell);
        content.is_given = content.digit.is_some();
    }
    scene.write(clues.conflicts(), |content| content.is_in_conflict = true);
    scene
}

/// Writes a digit or a blank, and goes on to the next cell as the eye does on the page.
fn type_in(draft: Draft, digit: Option<Digit>) {
    draft.write(digit);
    draft.advance(1);
}

/// Erases the cursor's clue or, from an empty cell, the one that was just typed.
fn rub_out(draft: Draft) {
    let cursor = draft.cursor.get_untracked();
    if draft.clues.get_untracked().get(cursor).is_none() {
        draft.advance(-1);
    }
    draft.write(None);
}

#[component]
pub fn DraftPad(draft: Draft) -> impl IntoView {
    let key = move |digit: Digit| {
        view! { <button type="button" on:click=move |_| type_in(draft, Some(digit))><b>{digit.get()}</b></button> }
    };
    view! {
        <div class="pad" role="group" aria-label=t!(sudoku.tool.digits)>
            {Digit::all().map(key).collect_view()}
            <button type="button" aria-label=t!(sudoku.tool.erase) on:click=move |_| rub_out(draft)>
                <IconView icon=Icon::ERASE />
            </button>
        </div>
    }
}

/// Acts on a key, and says whether it means anything here.
pub fn take_key(draft: Draft, event: &KeyboardEvent) -> bool {
    let (key, is_plain) = (event.key(), is_plain(event));
    match (&*key, shortcut_letter(event)) {
        (_, Some('u')) if is_plain => draft.undo(),
        (_, Some('z')) if !is_plain && !event.alt_key() && !event.shift_key() => draft.undo(),
        _ if !is_plain => return false,
        ("." | " ", _) => type_in(draft, None),
        ("Delete", _) => draft.write(None),
        ("Backspace", _) => rub_out(draft),
        _ => match (digit_of(event), Stride::of_key(&key)) {
            // A held digit would fill the row with itself.
            (Some((1.., _)), _) if event.repeat() => {}
            (Some((digit, _)), _) => type_in(draft, Digit::new(digit)),
            (_, Some(stride)) => {
                // Focusing a cell puts the cursor on it, so this comes before the step.
                focus_board();
                draft.step(stride);
            }
            _ => return false,
        },
    }
    true
}
