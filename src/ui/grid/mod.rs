//! A square board of elements: its roles, its cursor and focus, and its taps and sweeps.

mod input;
mod spot;

use leptos::{html, prelude::*};

use input::LiveGrid;
pub use input::{GridInput, Grip, Player};
pub use spot::{Spot, Stride};

/// What a cell's element takes from its grid.
#[derive(Clone, Copy)]
pub struct CellRole {
    pub role: &'static str,
    /// The grid changes this as the cursor moves, so the element must be built only once.
    pub tabindex: Option<&'static str>,
}

/// Its `data-input` says whether `keys` or the `pointer` were used last.
#[component]
pub fn Grid(
    size: u8,
    label: String,
    /// Builds a cell, as one element.
    cell: impl Fn(Spot, CellRole) -> AnyView + 'static,
    /// Without one, the grid is only to look at.
    player: Option<Player>,
    #[prop(optional)] selects_several: bool,
) -> impl IntoView {
    let (element, is_live) = (NodeRef::<html::Div>::new(), player.is_some());
    if let Some(player) = player {
        element.on_load(move |element| LiveGrid::follow(player, size, &element));
    }
    let cursor = player.map(|player| player.cursor.get_untracked());
    let role = |spot| CellRole {
        role: if is_live { "gridcell" } else { "cell" },
        tabindex: cursor.map(|cursor| if cursor == spot { "0" } else { "-1" }),
    };
    let row = |row| {
        let spots = (0..size).map(|column| Spot { row, column });
        let cells = spots.map(|spot| cell(spot, role(spot))).collect_view();
        view! { <div role="row">{cells}</div> }
    };
    let rows = (0..size).map(row).collect_view();
    view! {
        <div
            node_ref=element
            role=if is_live { "grid" } else { "table" }
            aria-label=label
            aria-multiselectable=selects_several.then_some("true")
            data-board=is_live
            style:--size=size.to_string()
        >
            {rows}
        </div>
    }
    .into_any()
}
