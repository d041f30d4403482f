//! The 81 cells, under a drawing of the grid's lines and an explanation's arrows.

mod arrows;
mod cell;
mod scene;

use leptos::prelude::*;
use sudoku::Cell;

use arrows::Stroke;
use cell::{CellSignals, CellView};
pub use scene::Scene;

use super::ink::stroke_class;
use crate::{
    platform::{global::set_if_changed, scope::watch, text::t},
    ui::{
        Grid,
        grid::{CellRole, Player, Spot},
    },
};

const THIN_LINES: &str = "M100 0v900M200 0v900M400 0v900M500 0v900M700 0v900M800 0v900\
    M0 100h900M0 200h900M0 400h900M0 500h900M0 700h900M0 800h900";
const THICK_LINES: &str = "M300 0v900M600 0v900M0 300h900M0 600h900";

/// The cells in a row.
pub const SIZE: u8 = 9;

impl From<Cell> for Spot {
    fn from(cell: Cell) -> Self {
        let (row, column) = (cell.row(), cell.column());
        Self { row, column }
    }
}

pub fn cell_at(spot: Spot) -> Cell {
    Cell::new(spot.row, spot.column).expect("the grid is a Sudoku's size")
}

/// A board that redraws only the cells that differ from the last scene's.
#[component]
pub fn Board(
    #[prop(into)] scene: Signal<Scene>,
    /// Without one, the board is only to look at.
    #[prop(optional)]
    player: Option<Player>,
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
    });
    let cell = move |spot: Spot, role: CellRole| {
        let signals = cells[cell_at(spot).index()];
        view! { <CellView signals links role /> }.into_any()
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
            <Grid size=SIZE label=t!(sudoku.board) cell player selects_several />
            <svg viewBox="0 0 900 900" aria-hidden="true">
                <path class="thin" d=THIN_LINES />
                <path class="thick" d=THICK_LINES />
                {move || is_explained.get().then(LineNumbers)}
                {move || strokes.get().into_iter().map(path).collect_view()}
            </svg>
        </div>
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
