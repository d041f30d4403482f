//! The board, the pad and the keys, as they write clues and the player's own digits.

use leptos::prelude::*;
use sudoku::{Cell, Cells, Digit, explain::Ink, formats::Reading};
use web_sys::KeyboardEvent;

use crate::{
    frame::typing::{Checker, Draft},
    games::sudoku::{
        board::{Board, Scene, cell_at},
        input::digit_of,
    },
    platform::{global::set_if_changed, text::t},
    ui::{
        Icon, IconView, Segmented,
        focus::focus_board,
        grid::{GridInput, Player, Stride},
        keys::{is_plain, shortcut_letter},
    },
};

#[derive(Clone, Copy)]
pub struct Pen {
    pub draft: Draft<Reading>,
    /// Whether it writes the player's own digits, rather than clues.
    pub writes_own: RwSignal<bool>,
}

#[component]
pub fn DraftBoard(draft: Draft<Reading>, checker: Checker) -> impl IntoView {
    let on_input = move |input| {
        if let GridInput::Focus(spot) | GridInput::Press(spot, _) | GridInput::Tap(spot) = input {
            set_if_changed(draft.cursor, spot);
        }
    };
    let player = Player {
        cursor: draft.cursor.into(),
        sweeps: false.into(),
        on_input: on_input.into(),
    };
    let scene = move || {
        let (mut scene, cursor) = (scene_of(&draft.typed.read()), cell_at(draft.cursor.get()));
        let unsure = (draft.unsure.read().iter()).fold(Cells::NONE, |all, &it| all | cell_at(it));
        scene.highlight(scene.geometry.peers(cursor), |it| it.is_peer = true);
        scene.highlight(unsure, |it| it.ink = Some(Ink::Special));
        scene.highlight(cursor.into(), |it| it.is_cursor = true);
        if let Some(wrong) = checker.wrong() {
            scene.write(cell_at(wrong).into(), |it| it.is_wrong = it.digit.is_some());
        }
        scene
    };
    view! { <Board scene player /> }
}

/// Clues that need not be a puzzle, with their conflicts and the player's digits.
pub fn scene_of(reading: &Reading) -> Scene {
    let mut scene = Scene::of_clues(&reading.geometry, &reading.clues);
    for (cell, content) in Cell::all().zip(&mut scene.contents) {
        content.digit = content.digit.or(reading.entered.get(cell));
    }
    scene.write(reading.geometry.conflicts(&reading.clues), |it| {
        it.is_in_conflict = true
    });
    scene
}

impl Pen {
    /// Writes or erases at the cursor, in the place of whatever was there.
    fn write(self, digit: Option<Digit>) {
        let (spot, is_own) = (
            self.draft.cursor.get_untracked(),
            self.writes_own.get_untracked(),
        );
        self.draft.write(&[spot], false, |typed| {
            let digit = digit.filter(|&it| typed.geometry.digits().contains(it));
            typed.clues.set(cell_at(spot), digit.filter(|_| !is_own));
            typed.entered.set(cell_at(spot), digit.filter(|_| is_own));
        });
    }

    fn is_on_a_clue(self) -> bool {
        let cursor = cell_at(self.draft.cursor.get_untracked());
        self.draft
            .typed
            .read_untracked()
            .clues
            .get(cursor)
            .is_some()
    }

    /// Writes a digit or a blank, and goes on to the next cell as the eye does on the page. A blank
    /// among the player's own digits passes over a clue.
    fn type_in(self, digit: Option<Digit>) {
        let is_own = self.writes_own.get_untracked();
        if digit.is_some() || !(is_own && self.is_on_a_clue()) {
            self.write(digit);
        }
        self.draft.advance(1);
    }

    /// Erases the cursor's digit or, from an empty cell, the one that was just typed.
    fn rub_out(self) {
        let cursor = cell_at(self.draft.cursor.get_untracked());
        if !self.is_on_a_clue()
            && self
                .draft
                .typed
                .read_untracked()
                .entered
                .get(cursor)
                .is_none()
        {
            self.draft.advance(-1);
        }
        self.write(None);
    }
}

#[component]
pub fn DraftPad(pen: Pen) -> impl IntoView {
    let key = move |digit: Digit| {
        view! { <button type="button" on:click=move |_| pen.type_in(Some(digit))><b>{digit.get()}</b></button> }
    };
    let digits = Memo::new(move |_| pen.draft.typed.read().geometry.digits());
    view! {
        <Segmented
            label=t!(sudoku.typing.writes)
            options=vec![t!(sudoku.typing.writes.clues).into_any(), t!(sudoku.typing.writes.own).into_any()]
            chosen=move || usize::from(pen.writes_own.get())
            on_choose=move |index: usize| pen.writes_own.set(index == 1)
        />
        <div class="pad" role="group" aria-label=t!(sudoku.tool.digits)>
            {move || digits.get().map(key).collect_view()}
            <button type="button" aria-label=t!(sudoku.tool.erase) on:click=move |_| pen.rub_out()>
                <IconView icon=Icon::ERASE />
            </button>
        </div>
    }
}

/// Acts on a key, and says whether it means anything here.
pub fn take_key(pen: Pen, event: &KeyboardEvent) -> bool {
    let (key, is_plain, draft) = (event.key(), is_plain(event), pen.draft);
    match (&*key, shortcut_letter(event)) {
        (_, Some('u')) if is_plain => draft.undo(),
        (_, Some('z')) if !is_plain && !event.alt_key() && !event.shift_key() => draft.undo(),
        _ if !is_plain => return false,
        ("." | " ", _) => pen.type_in(None),
        (_, Some('m')) => pen.writes_own.update(|it| *it = !*it),
        ("Delete", _) => pen.write(None),
        ("Backspace", _) => pen.rub_out(),
        _ => match (digit_of(event), Stride::of_key(&key)) {
            // A held digit would fill the row with itself.
            (Some((1.., _)), _) if event.repeat() => {}
            (Some((digit, _)), _) => pen.type_in(Digit::new(digit)),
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
