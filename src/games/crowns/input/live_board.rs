use crowns::Cell;
use leptos::prelude::*;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

use super::{
    Controls,
    controls::Touch,
    feedback::follow_moves,
    gesture::{Gesture, Point, Press},
    keys::follow_keys,
};
use crate::{
    games::crowns::board::Board,
    platform::{global::set_if_changed, scope::listen},
    ui::focus::find,
};

const RIGHT_BUTTON: i16 = 2;

/// The board to play on, by touch, mouse, keyboard and screen reader.
#[component]
pub fn LiveBoard(controls: Controls) -> impl IntoView {
    follow_keys(controls);
    follow_moves(controls);
    let pointer = Pointer {
        controls,
        gesture: StoredValue::new(None),
        last_press: StoredValue::new(None),
    };
    // A drag may leave the board, and end anywhere.
    listen(&document(), "pointermove", move |event: &PointerEvent| {
        _ = pointer.follow(event)
    });
    listen(&document(), "pointerup", move |event: &PointerEvent| {
        _ = pointer.lift(event)
    });
    listen(&document(), "pointercancel", move |event: &PointerEvent| {
        _ = pointer.end(event)
    });
    let uses_keys = RwSignal::new(false);
    listen(&document(), "keydown", move |_: &Event| {
        set_if_changed(uses_keys, true)
    });
    // A screen reader's click comes without a pointer.
    let click = move |click: MouseEvent| {
        if let Some(cell) = cell_of(&click).filter(|_| click.detail() == 0) {
            controls.touch(cell, Touch::Cycle);
        }
    };
    // Chromium takes a quick drag for a fling, and would swallow the next tap to stop it.
    let prevent_fling = move |touch: leptos::ev::TouchEvent| {
        let gesture = pointer.gesture.get_value();
        if gesture.is_some_and(|gesture| gesture.dragged.is_some()) {
            touch.prevent_default();
        }
    };
    view! {
        <Board
            scene=move || controls.scene()
            is_live=true
            attr:data-keys=uses_keys
            on:pointerdown=move |event| _ = pointer.press(&event)
            on:touchmove=prevent_fling
            on:click=click
            on:contextmenu=|event| event.prevent_default()
            on:focusin=move |event| cell_of(&event).into_iter().for_each(|cell| controls.set_cursor(cell))
        />
    }
}

/// The cell that an event on the board happened in.
fn cell_of(event: &Event) -> Option<Cell> {
    let place = |element: &Element| {
        std::iter::successors(
            element.previous_element_sibling(),
            Element::previous_element_sibling,
        )
        .count() as u8
    };
    let cell =
        Some(event_target::<Element>(event)).filter(|cell| cell.has_attribute("data-value"))?;
    Cell::new(place(&cell.parent_element()?), place(&cell))
}

#[derive(Clone, Copy)]
struct Pointer {
    controls: Controls,
    gesture: StoredValue<Option<Gesture>>,
    last_press: StoredValue<Option<Press>>,
}

impl Pointer {
    fn point(self, event: &PointerEvent) -> Option<Point> {
        let board = find("[data-board]")?.get_bounding_client_rect();
        let cell = board.width() / f64::from(self.controls.size());
        let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
        Some(((x - board.left()) / cell, (y - board.top()) / cell))
    }

    fn cell_meant(self, event: &PointerEvent) -> Option<Cell> {
        let press = Press {
            cell: cell_of(event)?,
            at: (event.client_x().into(), event.client_y().into()),
            time: event.time_stamp(),
            board_width: find("[data-board]")?.get_bounding_client_rect().width(),
        };
        let cell = press.meant(self.last_press.get_value());
        self.last_press.set_value(Some(Press { cell, ..press }));
        Some(cell)
    }

    fn press(self, event: &PointerEvent) -> Option<()> {
        let (cell, game) = (self.cell_meant(event)?, self.controls.game);
        match event.button() {
            _ if !event.is_primary() || !game.phase().takes_moves() || game.is_locked.get() => {}
            0 => self.gesture.set_value(Some(Gesture::begin(
                event.pointer_id(),
                cell,
                self.point(event)?,
            ))),
            RIGHT_BUTTON => self.controls.touch(cell, Touch::ToggleCrown),
            _ => {}
        }
        Some(())
    }

    fn of(self, event: &PointerEvent) -> Option<Gesture> {
        self.gesture
            .get_value()
            .filter(|gesture| gesture.pointer == event.pointer_id())
    }

    fn follow(self, event: &PointerEvent) -> Option<()> {
        let mut gesture = self.of(event)?;
        gesture.move_to(self.point(event)?);
        self.gesture.set_value(Some(gesture));
        set_if_changed(
            self.controls.pending,
            self.controls.drag(gesture.first, gesture.dragged?),
        );
        Some(())
    }

    fn end(self, event: &PointerEvent) -> Option<Gesture> {
        let gesture = self.of(event)?;
        self.gesture.set_value(None);
        set_if_changed(self.controls.pending, None);
        Some(gesture)
    }

    fn lift(self, event: &PointerEvent) -> Option<()> {
        let Gesture { first, dragged, .. } = self.end(event)?;
        match dragged {
            Some(cells) => self.controls.play(self.controls.drag(first, cells)?),
            None => self.controls.touch(first, Touch::Cycle),
        }
        Some(())
    }
}
