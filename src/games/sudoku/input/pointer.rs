//! A mouse or a finger on the board.

use leptos::prelude::*;
use sudoku::{
    Cell, Cells,
    input::{Drag, Point},
};
use web_sys::{Event, MouseEvent, PointerEvent};

use super::{controls::Controls, dispatch::Input, selection::Reach};
use crate::{
    games::sudoku::{
        board::{CellInput, cell_of},
        settings::DIGIT_FIRST,
    },
    platform::scope::listen,
    ui::focus::{find, target_matches},
};

const CELLS: &str = "[role=gridcell]:not(dialog *)";

/// The last press on the board.
#[derive(Clone, Copy, Default)]
struct Press {
    /// For as long as it is down, if it may select several cells.
    drag: Option<Drag>,
    /// A finger may only once the tools are on, since one that slides is usually meant as a tap.
    selects_several: bool,
    adds: bool,
    /// Whether it has changed the selection, so that its click is no tap.
    is_spent: bool,
}

pub fn follow_pointer(controls: Controls) -> CellInput {
    let (press, page) = (StoredValue::new(Press::default()), document());
    listen(&page, "pointerdown", move |event: &PointerEvent| {
        press.set_value(begin(controls, event).unwrap_or_default());
    });
    listen(&page, "pointermove", move |event: &PointerEvent| {
        press.update_value(|press| _ = drag(controls, press, event));
    });
    for end in ["pointerup", "pointercancel"] {
        listen(&page, end, move |_: &Event| {
            let was_dragged = press.write_value().drag.take().is_some();
            if was_dragged && press.get_value().is_spent {
                controls.make_room_for_pad();
            }
        });
    }
    listen(&page, "dblclick", move |event: &MouseEvent| {
        let writes = DIGIT_FIRST.get() && controls.held.get().is_some();
        let selects = press.get_value().selects_several && !writes && !adds(controls, event);
        if let Some(cell) = cell_under(event).filter(|_| selects) {
            controls.select_equals(cell);
        }
    });
    let tap = move |cell: Cell| {
        if !std::mem::take(&mut press.write_value().is_spent) {
            controls.take(Input::Tap(cell));
        }
    };
    let focus = move |cell: Cell| {
        if cell != controls.cursor.get_untracked() {
            untrack(|| controls.move_to(cell, Reach::Follow));
        }
    };
    CellInput {
        on_tap: tap.into(),
        on_focus: focus.into(),
    }
}

/// The cell where a press lands is selected at once, however long it lasts or far it slides.
fn begin(controls: Controls, event: &PointerEvent) -> Option<Press> {
    let cell = cell_under(event).filter(|_| event.is_primary() && event.button() == 0)?;
    let is_mouse = event.pointer_type() == "mouse";
    let selects_several = controls.has_tools() || (is_mouse && !controls.game.is_practice);
    let is_spent = selects_several && adds(controls, event);
    let adds = !is_spent || controls.toggle_cell(cell);
    if !is_spent {
        controls.select(Cells::NONE, cell);
    }
    Some(Press {
        drag: point(event).map(Drag::new).filter(|_| selects_several),
        selects_several,
        adds,
        is_spent,
    })
}

fn drag(controls: Controls, press: &mut Press, event: &PointerEvent) -> Option<()> {
    let drag = press.drag.as_mut().filter(|_| event.buttons() == 1)?;
    let (cells, last) = drag.go_to(point(event)?)?;
    let before = controls.selected();
    controls.add_or_remove(press.adds, cells, last);
    press.is_spent |= controls.selected() != before;
    Some(())
}

fn adds(controls: Controls, event: &MouseEvent) -> bool {
    event.ctrl_key() || event.meta_key() || event.shift_key() || controls.adds_cells()
}

fn cell_under(event: &Event) -> Option<Cell> {
    target_matches(event, CELLS).then(|| cell_of(event))?
}

fn point(event: &MouseEvent) -> Option<Point> {
    let board = find("[role=grid]:not(dialog *)")?.get_bounding_client_rect();
    let cells = |pixels: f64| (pixels * 9.0 / board.width()) as f32;
    Some((
        cells(f64::from(event.client_x()) - board.left()),
        cells(f64::from(event.client_y()) - board.top()),
    ))
}
