//! The 81 cells, under a drawing of the grid's lines and an explanation's arrows.

mod arrows;
mod cell;
mod scene;

use leptos::prelude::*;
use sudoku::Cell;
use web_sys::Event;

use arrows::Stroke;
pub use cell::cell_of;
use cell::{CellSignals, CellView};
use scene::Highlight;
pub use scene::Scene;

use super::ink::stroke_class;
use crate::{
    platform::{global::set_if_changed, scope::watch, text::t},
    ui::focus::{find, focus},
};

const THIN_LINES: &str = "M100 0v900M200 0v900M400 0v900M500 0v900M700 0v900M800 0v900\
    M0 100h900M0 200h900M0 400h900M0 500h900M0 700h900M0 800h900";
const THICK_LINES: &str = "M300 0v900M600 0v900M0 300h900M0 600h900";

#[derive(Clone, Copy)]
pub struct CellInput {
    pub on_tap: Callback<(Cell,)>,
    pub on_focus: Callback<(Cell,)>,
}

/// A board that redraws only the cells that differ from the last scene's.
#[component]
pub fn Board(
    #[prop(into)] scene: Signal<Scene>,
    /// Without it, the board is only to look at.
    #[prop(optional)]
    input: Option<CellInput>,
    #[prop(optional)] selects_several: bool,
) -> impl IntoView {
    let cells: Vec<_> = Cell::all().map(CellSignals::new).collect();
    let (strokes, is_explained) = (RwSignal::new(Vec::new()), RwSignal::new(false));
    let (drawn, links) = (cells.clone(), RwSignal::new(Vec::new()));
    watch(move || {
        let scene = scene.get();
        drawn.iter().for_each(|cell| cell.show(&scene));
        set_if_changed(is_explained, scene.is_explained);
        set_if_changed(links, scene.links);
        set_if_changed(strokes, scene.strokes);
        if input.is_some() {
            follow_with_focus(&scene.highlights);
        }
    });
    let is_live = input.is_some();
    let row = |cells: &[CellSignals]| {
        let cell = |&signals| view! { <CellView signals links is_live /> };
        view! { <div role="row">{cells.iter().map(cell).collect_view()}</div> }
    };
    let tell = move |event: &Event, listener: fn(CellInput) -> Callback<(Cell,)>| {
        if let Some((input, cell)) = input.zip(cell_of(event)) {
            listener(input).run((cell,));
        }
    };
    let path = |Stroke {
                    path,
                    is_dashed,
                    branch,
                }| {
        view! { <path class=stroke_class(is_dashed, branch) d=path /> }
    };
    view! {
        <div class="nine" data-explained=move || is_explained.get()>
            <div
                role=if is_live { "grid" } else { "table" }
                aria-label=t!(sudoku.board)
                aria-multiselectable=selects_several.then_some("true")
                data-board=is_live
                on:click=move |click| tell(&click, |input| input.on_tap)
                on:focusin=move |focus| tell(&focus, |input| input.on_focus)
            >
                {cells.chunks(9).map(row).collect_view()}
            </div>
            <svg viewBox="0 0 900 900" aria-hidden="true">
                <path class="thin" d=THIN_LINES />
                <path class="thick" d=THICK_LINES />
                {move || is_explained.get().then(LineNumbers)}
                {move || strokes.get().into_iter().map(path).collect_view()}
            </svg>
        </div>
    }
}

/// While the focus is on the board, it goes where the cursor does.
fn follow_with_focus(highlights: &[Highlight]) {
    let cursor = Cell::all().find(|cell| highlights[cell.index()].is_cursor);
    if let Some(cell) = cursor.filter(|_| find("[data-board] :focus").is_some()) {
        let (row, column) = (cell.row() + 1, cell.column() + 1);
        focus(&format!(
            "[data-board] > :nth-child({row}) > :nth-child({column})"
        ));
    }
}

/// The numbers of the rows and columns, by which an explanation names cells.
#[component]
fn LineNumbers() -> impl IntoView {
    let numbers = |line: u32| {
        let middle = line * 100 - 50;
        view! {
            <text x=middle y="-19">{line}</text>
            <text x="-15" y=middle>{line}</text>
        }
    };
    (1..=9).map(numbers).collect_view()
}
