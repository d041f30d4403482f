//! The solver's tools, which are on screen only once they are asked for.

use leptos::prelude::*;
use sudoku::{Cells, Edit, Layer, Move, Sudoku};

use crate::{
    frame::ActiveGame,
    games::sudoku::{
        explain,
        input::{
            controls::{Controls, Mode},
            dispatch::Input,
        },
        settings::TOOLS,
    },
    platform::text::t,
    ui::{Icon, IconView, SettingSwitch, messages::toast, sheet::SheetAction},
};

const SEVERAL: &str = "M4 4h8v8H4zM12 12h8v8h-8zM12 4h8v8h-8z";
const CORNERS: &str = "M4 4h16v16H4zM8 8h1v1H8zM15 8h1v1h-1z";
const COLOURS: &str = "M4 4h16v16H4zM4 12l8-8M4 20L20 4M12 20l8-8";
const CANDIDATES: &str = "M4 4h16v16H4zM9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0M12 12h.01";
const STRONG: &str = "M3 19a2 2 0 1 0 4 0a2 2 0 1 0-4 0M17 5a2 2 0 1 0 4 0a2 2 0 1 0-4 0M7 17L17 7";
const WEAK: &str =
    "M3 19a2 2 0 1 0 4 0a2 2 0 1 0-4 0M17 5a2 2 0 1 0 4 0a2 2 0 1 0-4 0M9 15l1-1M14 10l1-1";

#[component]
pub fn Modes(controls: Controls) -> impl IntoView {
    // The name says more than the label has room for, and includes it.
    let button = move |icon, label: String, name: String, input: Input| {
        let is_on = move || match (input, controls.mode()) {
            (Input::Toggle(Mode::CandidateColours(_)), Mode::CandidateColours(_)) => true,
            (Input::Toggle(mode), now) => mode == now,
            _ => controls.adds_cells(),
        };
        view! {
            <button
                type="button"
                class="tool"
                title=name.clone()
                aria-label=name
                aria-pressed=move || is_on().to_string()
                on:click=move |_| controls.take(input)
            >
                <IconView icon=Icon::Path(icon) />
                <span>{label}</span>
            </button>
        }
    };
    let mode = move |icon, label, name, mode| button(icon, label, name, Input::Toggle(mode));
    let row = move || {
        let buttons = vec![
            button(
                SEVERAL,
                t!(sudoku.mode.several.short),
                t!(sudoku.mode.several),
                Input::ToggleAdding,
            ),
            mode(
                CORNERS,
                t!(sudoku.mode.corners.short),
                t!(sudoku.mode.corners),
                Mode::Corners,
            ),
            mode(
                COLOURS,
                t!(sudoku.mode.colours.short),
                t!(sudoku.mode.colours),
                Mode::CellColours,
            ),
            mode(
                CANDIDATES,
                t!(sudoku.mode.candidates.short),
                t!(sudoku.mode.candidates),
                Mode::CandidateColours(None),
            ),
            mode(
                STRONG,
                t!(sudoku.mode.strong.short),
                explain::link_kind(true),
                Mode::StrongLinks,
            ),
            mode(
                WEAK,
                t!(sudoku.mode.weak.short),
                explain::link_kind(false),
                Mode::WeakLinks,
            ),
        ];
        view! {
            <div class="tools modes" role="group" aria-label=t!(sudoku.setting.tools)>
                {buttons}
            </div>
        }
    };
    move || controls.has_tools().then(row)
}

/// The menu's lines for them.
#[component]
pub fn ToolLines(game: ActiveGame<Sudoku>) -> impl IntoView {
    let layer = Layer::ColoursAndLinks;
    // Hidden links count towards the limit, so they can be cleared too.
    let has_some =
        move || game.with(|session| session.game().whole_markup().has(layer, Cells::ALL));
    let can_clear = move || game.phase().takes_moves() && has_some() == Some(true);
    let action = move || {
        if game.play(Move::Mark(Edit::Clear(layer, Cells::ALL))) {
            toast(t!(sudoku.done.cleared));
        }
    };
    view! {
        <SettingSwitch label=t!(sudoku.setting.tools) setting=TOOLS />
        <SheetAction icon=Icon::ERASE label=t!(sudoku.clear_markup) action attr:hidden=move || !can_clear() />
    }
}
