//! The mouse, fingers and the wheel on the board.

use leptos::prelude::*;
use minesweeper::Tile;
use web_sys::{Element, Event, MouseEvent, PointerEvent, WheelEvent};

use super::{
    Intent, LiveBoard,
    gestures::{Gesture, Gestures, LEFT, RIGHT},
};
use crate::{
    games::minesweeper::{
        board::{Point, point},
        options,
    },
    platform::{
        audio::{Cue, cue},
        global::set_if_changed,
        scope::{listen, watch},
        time,
    },
    ui::focus::focus_board,
};

/// How far a press may stray before it is a drag, in CSS pixels.
const SLOP: f64 = 10.0;
/// How long after a tap has zoomed in another is the rest of a double tap.
const ECHO_MILLIS: u64 = 350;
/// The pixels that a wheel moves for a line.
const LINE: f64 = 30.0;

#[derive(Clone, Copy)]
struct Pointer {
    live: LiveBoard,
    element: StoredValue<Element, LocalStorage>,
    gestures: StoredValue<Gestures>,
    /// Counts the fingers that have come down, so that each has a timer of its own.
    touches: RwSignal<u32>,
    is_holding: RwSignal<bool>,
    /// Until this time a finger plays nothing.
    deaf_until: StoredValue<u64>,
    /// Whether the mouse's press began on the board.
    is_captured: StoredValue<bool>,
}

/// `is_holding` says that a press has become a long one.
pub fn listen_to(live: LiveBoard, element: Element, is_holding: RwSignal<bool>) {
    let pointer = Pointer {
        live,
        element: StoredValue::new_local(element.clone()),
        gestures: StoredValue::default(),
        touches: RwSignal::new(0),
        is_holding,
        deaf_until: StoredValue::new(0),
        is_captured: StoredValue::new(false),
    };
    for kind in ["pointerdown", "pointermove", "pointerup", "pointercancel"] {
        listen(&element, kind, move |event| pointer.track(kind, event));
    }
    listen(&document(), "pointerdown", move |event: &PointerEvent| {
        if !event.is_primary() {
            pointer.gestures.write_value().crowd();
            pointer.obey(None);
        }
    });
    listen(&element, "wheel", move |event| pointer.wheel(event));
    listen(&element, "click", move |event: &MouseEvent| {
        // A screen reader's activation, which no press comes before.
        if event.detail() == 0 {
            live.act(live.intent_of_tap(false), live.board.view.cursor.get());
        }
    });
    // These would scroll, magnify, move the focus or open a menu.
    for kind in ["mousedown", "touchstart", "contextmenu"] {
        listen(&element, kind, |event: &Event| {
            if event.cancelable() {
                event.prevent_default();
            }
        });
    }
    watch(move || {
        if pointer.touches.get() > 0 {
            time::after(untrack(options::hold_millis), move || {
                pointer.gestures.write_value().time_is_up();
                pointer.obey(None);
            });
        }
    });
}

impl Pointer {
    fn pixel(self, event: &MouseEvent) -> Point {
        let area = self.element.read_value().get_bounding_client_rect();
        let density = self.live.board.view.camera.get().density;
        let x = f64::from(event.client_x()) - area.x();
        let y = f64::from(event.client_y()) - area.y();
        point((x * density) as i32, (y * density) as i32)
    }

    fn track(self, kind: &str, event: &PointerEvent) {
        let (id, is_mouse) = (event.pointer_id(), event.pointer_type() == "mouse");
        let is_down = kind == "pointerdown";
        if is_down {
            let _ = self.element.read_value().set_pointer_capture(id);
            focus_board();
        } else if is_mouse && !self.is_captured.get_value() {
            return;
        }
        self.is_captured.set_value(is_mouse && event.buttons() != 0);
        let (at, camera) = (self.pixel(event), self.live.board.view.camera.get());
        let mut gestures = self.gestures.write_value();
        // A first finger also ends whatever the browser never reported the end of.
        if kind == "pointercancel" || is_down && event.is_primary() {
            gestures.cancel();
        }
        gestures.slop = SLOP * camera.density;
        let gesture = match kind {
            "pointercancel" => None,
            // Ctrl and a click is a Mac's right click.
            _ if is_mouse && is_down && event.ctrl_key() && event.buttons() == LEFT => {
                gestures.mouse(RIGHT, at, false)
            }
            _ if is_mouse => gestures.mouse(event.buttons(), at, camera.can_pan()),
            "pointermove" => gestures.finger_moved(id, at),
            "pointerup" => gestures.finger_up(id, at),
            _ => {
                gestures.finger_down(id, at);
                self.touches.update(|count| *count += 1);
                None
            }
        };
        drop(gestures);
        self.obey(gesture.filter(|&gesture| is_mouse || !self.zooms_instead(gesture)));
        if kind == "pointerup" && !is_mouse {
            self.live.board.view.remember_zoom();
        }
    }

    /// A finger cannot aim at tiny cells, so it brings them closer.
    fn zooms_instead(self, gesture: Gesture) -> bool {
        let (Gesture::Tap(at) | Gesture::Hold(at)) = gesture else {
            return false;
        };
        let view = self.live.board.view;
        if view.camera.get().is_too_small_to_tap() {
            view.aim(&|camera| camera.zoom_to_tap(at));
            self.deaf_until.set_value(time::now() + ECHO_MILLIS);
        }
        time::now() < self.deaf_until.get_value()
    }

    fn obey(self, gesture: Option<Gesture>) {
        let (live, board) = (self.live, self.live.board);
        let camera = board.view.camera.get();
        let cell_at = |at| camera.cell_at(at).filter(|_| live.takes_taps());
        let pressed = self
            .gestures
            .read_value()
            .pressing()
            .and_then(|(at, chords)| {
                let cell = cell_at(at)?;
                Some((
                    cell,
                    chords || matches!(board.look_at(cell).0, Tile::Open(_)),
                ))
            });
        if !live.is_laying() {
            set_if_changed(board.pressed, pressed);
        }
        let held = pressed.filter(|_| self.gestures.read_value().is_holding());
        if let Some((cell, _)) = held.filter(|_| !self.is_holding.get()) {
            set_if_changed(board.view.cursor, cell);
            cue(Cue::Tap);
        }
        set_if_changed(self.is_holding, held.is_some());
        let (intent, at) = match gesture {
            None => return,
            Some(Gesture::Tap(at)) => (live.intent_of_tap(false), at),
            Some(Gesture::Hold(at)) => (live.intent_of_tap(true), at),
            Some(Gesture::Mark(at)) => (Intent::Mark, at),
            Some(Gesture::Chord(at)) => (Intent::Chord, at),
            Some(Gesture::Drag { by, ratio, at }) => return self.drag(by, ratio, at),
        };
        let Some(cell) = cell_at(at) else { return };
        set_if_changed(board.view.cursor, cell);
        live.act(intent, cell);
    }

    fn drag(self, by: Point, ratio: f64, at: Point) {
        self.live.board.view.aim(&|camera| {
            camera.pan(by);
            if ratio != 1.0 {
                camera.zoom_by(ratio, at);
            }
        });
    }

    /// The wheel pans. With Ctrl, as a touchpad's pinch has it, it zooms.
    fn wheel(self, event: &WheelEvent) {
        let (view, still) = (self.live.board.view, point(0, 0));
        let camera = view.camera.get();
        let unit = match event.delta_mode() {
            WheelEvent::DOM_DELTA_PIXEL => 1.0,
            _ => LINE,
        };
        let (x, y) = (-event.delta_x() * unit, -event.delta_y() * unit);
        if event.ctrl_key() || event.meta_key() {
            self.drag(still, 1.0 + y.clamp(-20.0, 20.0) / 100.0, self.pixel(event));
            view.remember_zoom();
        } else if camera.can_pan() {
            let (x, y) = if event.shift_key() && x == 0.0 {
                (y, x)
            } else {
                (x, y)
            };
            let by = point((x * camera.density) as i32, (y * camera.density) as i32);
            self.drag(by, 1.0, still);
        } else {
            return;
        }
        event.prevent_default();
    }
}
