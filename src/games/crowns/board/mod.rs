//! The cells, under a drawing of the regions' borders.

mod scene;

use std::fmt::Write;

use crowns::{
    Cell, Regions, Unit,
    explain::{labelled_cells, letter},
};
use leptos::prelude::*;

use super::settings::LETTERS_EVERYWHERE;
use crate::platform::text::t;
use scene::CellAppearance;

pub use scene::{Content, Scene};

/// Its cells are built once for each puzzle, so that a move keeps the focus and the finger on them.
#[component]
pub fn Board(
    #[prop(into)] scene: Signal<Option<Scene>>,
    /// Whether it is played on, or only looked at.
    #[prop(optional)]
    is_live: bool,
) -> impl IntoView {
    let scene = Memo::new(move |_| scene.get());
    let regions = Memo::new(move |_| Some(scene.read().as_ref()?.regions.clone()));
    let grid = move || {
        regions
            .get()
            .map(|regions| view! { <Grid regions scene is_live /> }.into_any())
    };
    view! {
        <div class="realm" data-letters=move || LETTERS_EVERYWHERE.get()>
            {grid}
        </div>
    }
}

#[component]
fn Grid(regions: Regions, scene: Memo<Option<Scene>>, is_live: bool) -> impl IntoView {
    let (size, labelled) = (regions.size(), labelled_cells(&regions));
    let cell = |cell: Cell| {
        let letter = regions.region(cell).map(|region| letter(&regions, region));
        view! { <CellView cell scene letter is_labelled=labelled.contains(cell) is_live /> }
    };
    let row = |row| {
        let cells = regions
            .cells(Unit::Row(row))
            .iter()
            .map(cell)
            .collect_view();
        view! { <div role="row">{cells}</div> }
    };
    view! {
        <div
            role=if is_live { "grid" } else { "table" }
            aria-label=t!(crowns.board, size = size)
            data-board=is_live
            style:--size=size.to_string()
        >
            {(0..size).map(row).collect_view()}
        </div>
        <svg viewBox=format!("0 0 {size} {size}") aria-hidden="true">
            <path d=borders(&regions) />
        </svg>
    }
}

#[component]
fn CellView(
    cell: Cell,
    scene: Memo<Option<Scene>>,
    letter: Option<char>,
    is_labelled: bool,
    is_live: bool,
) -> impl IntoView {
    let appearance: Memo<CellAppearance> = Memo::new(move |_| {
        let appearance = scene.read().as_ref().map(|scene| scene.appearance(cell));
        appearance.unwrap_or_default()
    });
    let value = move || match appearance.read().content {
        Content::Empty => "",
        Content::Cross => "cross",
        Content::Crown => "crown",
    };
    view! {
        <div
            role=if is_live { "gridcell" } else { "cell" }
            class=move || appearance.read().classes.clone()
            data-value=value
            data-letter=letter
            data-labelled=is_labelled
            aria-label=move || appearance.read().description.clone()
            tabindex=move || is_live.then_some(if appearance.read().is_cursor { "0" } else { "-1" })
        ></div>
    }
}

/// A path along every side that parts two regions, at one unit to a cell.
fn borders(regions: &Regions) -> String {
    let mut path = String::new();
    for cell in regions.all().iter() {
        let (row, column) = (cell.row(), cell.column());
        for (next, x, y, stroke) in [
            (Cell::new(row, column + 1), column + 1, row, "v1"),
            (Cell::new(row + 1, column), column, row + 1, "h1"),
        ] {
            let neighbour = next.and_then(|next| regions.region(next));
            if neighbour.is_some() && neighbour != regions.region(cell) {
                // Writing to a string cannot fail.
                let _ = write!(path, "M{x} {y}{stroke}");
            }
        }
    }
    path
}
