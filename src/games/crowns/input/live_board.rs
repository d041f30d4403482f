use crowns::{Cell, Cells};
use leptos::prelude::*;

use super::{Controls, controls::Touch, feedback::follow_moves, keys::follow_keys};
use crate::{
    games::crowns::board::{Board, cell_at},
    platform::{global::set_if_changed, scope::watch},
    ui::grid::{GridInput, Player},
};

/// The board to play on, by touch, mouse, keyboard and screen reader.
#[component]
pub fn LiveBoard(controls: Controls) -> impl IntoView {
    follow_keys(controls);
    follow_moves(controls);
    let swept = StoredValue::new(None);
    // A sweep belongs to the position on which it began.
    watch(move || {
        let _ = controls.game.generation();
        untrack(|| take(controls, swept, GridInput::Cancel));
    });
    let player = Player {
        cursor: Memo::new(move |_| controls.cursor()).into(),
        sweeps: true.into(),
        on_input: (move |input| take(controls, swept, input)).into(),
    };
    view! { <Board scene=move || controls.scene() player /> }
}

/// `swept` has the cell where the press began, and all that it has passed.
fn take(controls: Controls, swept: StoredValue<Option<(Cell, Cells)>>, input: GridInput) {
    let game = controls.game;
    let touch = |spot, touch| controls.touch(cell_at(spot), touch);
    let mut sweep = None;
    match input {
        GridInput::Focus(spot) => return set_if_changed(controls.cursor, spot),
        _ if !game.phase().takes_moves() || game.is_locked.get() => {}
        GridInput::Press(spot, _) => {
            set_if_changed(controls.pending, None);
            return swept.set_value(Some((cell_at(spot), cell_at(spot).into())));
        }
        GridInput::Tap(spot) | GridInput::DoubleTap(spot) => touch(spot, Touch::Cycle),
        GridInput::Secondary(spot) => touch(spot, Touch::ToggleCrown),
        GridInput::Sweep(spots) => {
            let passed: Cells = spots.into_iter().map(cell_at).collect();
            sweep = swept
                .get_value()
                .map(|(first, cells)| (first, cells | passed));
        }
        GridInput::Swept => controls
            .pending
            .get()
            .into_iter()
            .for_each(|action| controls.play(action)),
        GridInput::Cancel => {}
    }
    swept.set_value(sweep);
    set_if_changed(
        controls.pending,
        sweep.and_then(|(first, cells)| controls.drag(first, cells)),
    );
}
