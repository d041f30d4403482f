use leptos::prelude::*;

use super::{Controls, feedback::follow_moves, keys::follow_keys, pointer::player};
use crate::games::sudoku::board::Board;

/// The board to play on, by touch and by keyboard.
#[component]
pub fn LiveBoard(controls: Controls) -> impl IntoView {
    follow_keys(controls);
    follow_moves(controls);
    let player = player(controls);
    let selects_several = !controls.game.is_practice;
    view! { <Board scene=move || controls.scene() player selects_several /> }
}
