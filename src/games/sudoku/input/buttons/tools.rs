use leptos::prelude::*;
use sudoku::Sudoku;

use crate::{
    frame::HintButton,
    games::sudoku::{
        input::{
            controls::{Controls, Mode},
            dispatch::Input,
        },
        settings::{CHECK, HINTS},
    },
    platform::text::t,
    ui::{Button, Icon, Kind},
};

/// The row of tools.
#[component]
pub fn Tools(controls: Controls) -> impl IntoView {
    let game = controls.game;
    let take = move |input| move |_| controls.take(input);
    // Unlike `disabled`, this lets a button keep the focus as the last move is undone.
    let unless =
        |can: fn(&Sudoku) -> bool| move || (controls.read(can) != Some(true)).then_some("true");
    view! {
        <div class="tools">
            <Button
                kind=Kind::Tool
                icon=Icon::UNDO
                label=t!(sudoku.tool.undo)
                attr:aria-disabled=unless(Sudoku::can_undo)
                on_click=take(Input::Undo)
            />
            <Button
                kind=Kind::Tool
                icon=Icon::REDO
                label=t!(sudoku.tool.redo)
                attr:aria-disabled=unless(Sudoku::can_redo)
                on_click=take(Input::Redo)
            />
            <Button
                kind=Kind::Tool
                icon=Icon::NOTES
                label=t!(sudoku.tool.notes)
                pressed=Signal::derive(move || controls.mode() == Mode::Notes)
                on_click=take(Input::Toggle(Mode::Notes))
            />
            <Button
                kind=Kind::Tool
                icon=Icon::WAND
                label=t!(sudoku.tool.fill)
                attr:hidden=move || controls.has_automatic_notes()
                on_click=take(Input::FillNotes)
            />
            <Show when=move || CHECK.get()>
                <Button
                    kind=Kind::Tool
                    icon=Icon::VERIFY
                    label=t!(sudoku.tool.check)
                    on_click=take(Input::Check)
                />
            </Show>
            <Show when=move || HINTS.get()>
                <HintButton game on_click=take(Input::Hint) />
            </Show>
        </div>
    }
}
