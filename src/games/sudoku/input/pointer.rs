//! A mouse or a finger on the board.

use leptos::prelude::*;
use sudoku::{Cell, Cells};

use super::{controls::Controls, dispatch::Input, selection::Reach};
use crate::{
    games::sudoku::{board::cell_at, settings::DIGIT_FIRST},
    ui::grid::{GridInput, Grip, Player, Spot},
};

/// The press that is on the board.
#[derive(Clone, Copy, Default)]
struct Press {
    /// A finger may only once the tools are on, since one that slides is usually meant as a tap.
    selects_several: bool,
    /// Whether it took its cell into the selection or out of it, and so is no tap.
    has_toggled: bool,
    /// Whether its sweep takes cells out.
    removes: bool,
}

pub fn player(controls: Controls) -> Player {
    let press = StoredValue::new(Press::default());
    let on_input = move |input| match input {
        GridInput::Focus(spot) if cell_at(spot) != controls.cursor.get() => {
            controls.move_to(cell_at(spot), Reach::Follow);
        }
        GridInput::Focus(_) | GridInput::Secondary(_) => {}
        GridInput::Press(spot, grip) => press.set_value(begin(controls, cell_at(spot), grip)),
        GridInput::Sweep(spots) => sweep(controls, press.get_value(), &spots),
        ending => {
            let ended = std::mem::take(&mut *press.write_value());
            end(controls, ended, &ending);
        }
    };
    Player {
        // A smaller grid shows before the cursor has been brought onto it.
        cursor: Signal::derive(move || (controls.cells() & controls.cursor.get()).first().into()),
        sweeps: Signal::derive(move || controls.has_tools()),
        on_input: on_input.into(),
    }
}

/// The cell where a press lands is selected at once, however long it lasts or far it slides.
fn begin(controls: Controls, cell: Cell, grip: Grip) -> Press {
    let selects_several = controls.has_tools() || (grip.is_mouse && !controls.game.is_practice);
    let has_toggled = selects_several && (grip.has_modifier || controls.adds_cells());
    if !has_toggled {
        controls.select(Cells::NONE, cell);
    }
    Press {
        selects_several,
        has_toggled,
        removes: has_toggled && !controls.toggle_cell(cell),
    }
}

fn sweep(controls: Controls, press: Press, spots: &[Spot]) {
    if let Some(&last) = spots.last().filter(|_| press.selects_several) {
        let cells = spots
            .iter()
            .fold(Cells::NONE, |all, &spot| all | cell_at(spot));
        controls.add_or_remove(!press.removes, cells, cell_at(last));
    }
}

fn end(controls: Controls, press: Press, ending: &GridInput) {
    let writes = DIGIT_FIRST.get() && controls.held.get().is_some();
    match *ending {
        GridInput::DoubleTap(spot) if press.selects_several && !press.has_toggled && !writes => {
            controls.select_equals(cell_at(spot));
        }
        GridInput::Tap(spot) | GridInput::DoubleTap(spot) if !press.has_toggled => {
            controls.take(Input::Tap(cell_at(spot)));
        }
        GridInput::Tap(_) | GridInput::DoubleTap(_) | GridInput::Swept => {
            _ = controls.make_room_for_pad()
        }
        _ => {}
    }
}
