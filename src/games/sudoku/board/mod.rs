//! The cells, under a drawing of the grid's lines and an explanation's arrows.

mod arrows;
mod cell;
mod lines;
mod scene;

use leptos::prelude::*;
use sudoku::{Cell, Geometry};

use arrows::Stroke;
use cell::{CellSignals, CellView};
pub use scene::Scene;
use scene::Total;

use super::ink::stroke_class;
use crate::{
    platform::{global::set_if_changed, scope::watch, text::t},
    ui::{
        Grid,
        grid::{CellRole, Player, Spot},
    },
};

/// The cells in a row of the classic grid.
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
    let geometry = RwSignal::new(scene.with_untracked(|scene| scene.geometry.clone()));
    let (side, totals) = (
        Memo::new(move |_| geometry.read().side()),
        RwSignal::new(Vec::new()),
    );
    watch(move || {
        let scene = scene.get();
        drawn.iter().for_each(|cell| cell.show(&scene));
        set_if_changed(is_explained, scene.is_explained);
        set_if_changed(geometry, scene.geometry);
        set_if_changed(totals, scene.totals);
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
    let grid = move || {
        view! { <Grid size=side.get() label=t!(sudoku.board) cell=cell.clone() player selects_several /> }
    };
    let lines = move |draw: fn(&Geometry) -> String| move || geometry.with(draw);
    view! {
        <div class="nine" data-explained=move || is_explained.get() data-kind=move || geometry.read().kind().name()>
            {grid}
            <svg viewBox=move || format!("0 0 {0}00 {0}00", side.get()) aria-hidden="true">
                <path class="thin" d=lines(lines::thin) />
                <path class="diagonals" d=move || geometry.with(lines::diagonals) />
                <path class="cages" d=lines(lines::cages) />
                <path class="thick" d=lines(lines::thick) />
                {move || is_explained.get().then(|| line_numbers(side.get()))}
                {move || strokes.get().into_iter().map(path).collect_view()}
                {move || totals.get().into_iter().map(badge).collect_view()}
            </svg>
        </div>
    }
}

/// The numbers of the rows and columns, by which an explanation names cells.
fn line_numbers(side: u8) -> impl IntoView {
    let side = i32::from(side);
    let numbers = |line: i32| {
        let middle = line * 100 - 50;
        view! {
            <text x=middle y={-19 * side / 9}>{line}</text>
            <text x={-15 * side / 9} y=middle>{line}</text>
        }
    };
    (1..=side).map(numbers).collect_view()
}

/// A total, on the corner of a cell that no cage's sum has.
fn badge(Total { cell, total }: Total) -> impl IntoView {
    let corner = |line: u8| (u32::from(line) * 100 + 96).min(884);
    let (x, y) = (corner(cell.column()), corner(cell.row()) - 14);
    view! {
        <g class="total">
            <rect x={x - 28} y={y - 18} width="56" height="36" rx="18" />
            <text x=x y=y>{total}</text>
        </g>
    }
}
