use leptos::prelude::*;
use sudoku::Cell;

use super::{Controls, controls::Input, feedback::follow_moves, keys::follow_keys};
use crate::{
    games::sudoku::board::{Board, CellInput},
    platform::global::set_if_changed,
};

/// The board to play on, by touch and by keyboard.
#[component]
pub fn LiveBoard(controls: Controls) -> impl IntoView {
    follow_keys(controls);
    follow_moves(controls);
    let input = CellInput {
        on_tap: (move |cell: Cell| controls.take(Input::Tap(cell))).into(),
        on_focus: (move |cell: Cell| set_if_changed(controls.cursor, cell)).into(),
    };
    view! { <Board scene=move || controls.scene() input /> }
}
