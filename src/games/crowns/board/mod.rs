//! The cells, under a drawing of the regions' borders.

mod scene;

use std::fmt::Write;

use crowns::{Cell, Cells, Regions, explain::labelled_cells};
use leptos::prelude::*;

use super::settings::LETTERS_EVERYWHERE;
use crate::{
    platform::text::t,
    ui::{
        Grid,
        grid::{CellRole, Player, Spot},
    },
};
use scene::CellAppearance;

pub use scene::{Content, Scene};

impl From<Cell> for Spot {
    fn from(cell: Cell) -> Self {
        let (row, column) = (cell.row(), cell.column());
        Self { row, column }
    }
}

pub fn cell_at(spot: Spot) -> Cell {
    Cell::new(spot.row, spot.column).expect("a grid is no larger than the largest puzzle")
}

/// Its cells are built once for each size, so that a move keeps the focus and the finger on them.
#[component]
pub fn Board(
    #[prop(into)] scene: Signal<Option<Scene>>,
    /// Without one, the board is only to look at.
    #[prop(optional)]
    player: Option<Player>,
) -> impl IntoView {
    let scene = Memo::new(move |_| scene.get());
    let size = Memo::new(move |_| Some(scene.read().as_ref()?.regions.size()));
    let is_explained = Memo::new(move |_| scene.read().as_ref().is_some_and(Scene::is_explained));
    let realm = move || {
        (size.get()).map(|size| view! { <Realm size scene is_explained player /> }.into_any())
    };
    view! {
        <div class="realm" data-letters=move || LETTERS_EVERYWHERE.get() data-explained=is_explained>
            {realm}
        </div>
    }
}

#[component]
fn Realm(
    size: u8,
    scene: Memo<Option<Scene>>,
    is_explained: Memo<bool>,
    player: Option<Player>,
) -> impl IntoView {
    let regions = Memo::new(move |_| Some(scene.read().as_ref()?.regions.clone()));
    let labelled = Memo::new(move |_| regions.read().as_ref().map(labelled_cells));
    let borders = move || regions.read().as_ref().map(borders);
    let cell = move |spot: Spot, role: CellRole| {
        view! { <CellView cell=cell_at(spot) scene labelled role /> }.into_any()
    };
    view! {
        <Grid size label=t!(crowns.board, size = size) cell player />
        <svg viewBox=format!("0 0 {size}00 {size}00") aria-hidden="true">
            <path d=borders transform="scale(100)" />
            {move || is_explained.get().then(|| line_numbers(size))}
        </svg>
    }
}

/// The numbers by which an explanation names rows and columns. The board has no margin, so they
/// stand in those corners of its outer cells that the regions' letters leave free.
fn line_numbers(size: u8) -> impl IntoView {
    let numbers = |line: u32| {
        let end = line * 100 - 8;
        view! {
            <text x=end y="8" class="column">{line}</text>
            <text x="8" y=end>{line}</text>
        }
    };
    let numbers = (1..=u32::from(size)).map(numbers).collect_view();
    let height = (u32::from(size) * 3).clamp(22, 40);
    view! { <g font-size=height>{numbers}</g> }
}

#[component]
fn CellView(
    cell: Cell,
    scene: Memo<Option<Scene>>,
    labelled: Memo<Option<Cells>>,
    role: CellRole,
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
            role=role.role
            class=move || appearance.read().classes.clone()
            data-value=value
            data-letter=move || appearance.read().letter
            data-labelled=move || labelled.get().is_some_and(|it| it.contains(cell))
            aria-label=move || appearance.read().description.clone()
            tabindex=role.tabindex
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
