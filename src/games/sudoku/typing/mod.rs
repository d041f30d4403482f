//! The screen on which a printed puzzle is typed into an empty grid.

mod checking;
mod controls;
mod draft;

use leptos::prelude::*;
use sudoku::Grid;

use checking::Checker;
pub use controls::scene_of;
use controls::{DraftBoard, DraftPad, take_key};
use draft::Draft;
pub use draft::link_slot;

use super::manifest::MANIFEST;
use crate::{
    frame::{Shortcuts, keep_focus_on_board},
    platform::{history, text::t},
    ui::{Button, Icon, Kind, TopBar, keys::on_keys},
};

pub const ADDRESS: &str = "#/sudoku/type";

/// Opens the screen on clues that need correcting.
pub fn correct(clues: Grid) {
    Draft::as_it_was_left().replace(clues);
    history::visit(ADDRESS);
}

#[component]
pub fn TypingPage() -> impl IntoView {
    let draft = Draft::as_it_was_left();
    if draft.has_been_played() {
        draft.replace(Grid::default());
    }
    draft.follow_other_tabs();
    let checker = Checker::of(draft.clues);
    let play = move || checker.play(draft.clues.get_untracked());
    on_keys(move |event| {
        let plays = event.key() == "Enter";
        if plays {
            play();
        }
        plays || take_key(draft, event)
    });
    let verdict = Memo::new(move |_| checker.verdict.get());
    let count = move || {
        t!(
            sudoku.typing.clues,
            count = draft.clues.read().filled().len()
        )
    };
    view! {
        <main
            class="game typing accented sudoku"
            style:--light=MANIFEST.accent.light
            style:--dark=MANIFEST.accent.dark
            data-status="ready"
            on:mousedown=keep_focus_on_board
        >
            <TopBar title=t!(sudoku.typing.title) subtitle=view! { <p class="muted">{count}</p> }.into_any() />
            <div class="meters">
                <p role="status" class:error=move || verdict.read().is_error>
                    {move || verdict.get().text}
                </p>
            </div>
            <div class="stage">
                <DraftBoard draft />
            </div>
            <div class="dock">
                <DraftPad draft />
                <div class="tools">
                    <Button
                        kind=Kind::Tool
                        icon=Icon::TRASH
                        label=t!(sudoku.typing.clear)
                        on_click=move |_| draft.replace(Grid::default())
                    />
                    <Button
                        kind=Kind::Tool
                        icon=Icon::UNDO
                        label=t!(sudoku.tool.undo)
                        attr:aria-disabled=move || (!draft.can_undo()).then_some("true")
                        on_click=move |_| draft.undo()
                    />
                    <Button
                        kind=Kind::Tool
                        icon=Icon::NEXT
                        label=t!(sudoku.typing.skip)
                        on_click=move |_| draft.advance(1)
                    />
                    <Button kind=Kind::Primary icon=Icon::PLAY label=t!(sudoku.import.play) on_click=move |_| play() />
                </div>
                <Shortcuts text=t!(sudoku.typing.keys) />
            </div>
        </main>
    }
}
