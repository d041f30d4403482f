//! The mouse, fingers and the wheel on the board.

use std::{cell::RefCell, rc::Rc};

use minesweeper::Tile;
use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent, PointerEvent, WheelEvent};

use super::{
    camera::{Point, point},
    gestures::{Gesture, Gestures, LEFT, RIGHT},
    laying::Progress,
    options,
    round::{Intent, Round},
    view,
};
use crate::{
    platform::{
        audio::{Cue, cue},
        scope::{Global, listen, watch},
        time,
    },
    ui::dom::{El, el},
};

/// How far a press may stray before it is a drag, in CSS pixels.
const SLOP: f64 = 10.0;

const EVENTS: &str =
    "pointerdown pointermove pointerup pointercancel wheel click mousedown touchstart contextmenu";

struct Pointer {
    round: Rc<Round>,
    board: El,
    cursor: El,
    gestures: RefCell<Gestures>,
    /// Counts the fingers that have come down, so that each has a timer of its own.
    touches: Global<u32>,
    /// Whether the mouse's press began on the board.
    is_captured: Global<bool>,
}

pub fn listen_to(round: &Round, board: &El, cursor: &El) {
    let pointer = Rc::new(Pointer {
        round: round.share(),
        board: board.clone(),
        cursor: cursor.clone(),
        gestures: RefCell::default(),
        touches: Global::default(),
        is_captured: Global::default(),
    });
    let listener = Rc::clone(&pointer);
    listen(board, EVENTS, move |event| listener.hear(&event));
    watch(move || {
        if pointer.touches.get() > 0 {
            let pointer = Rc::clone(&pointer);
            time::after(options::hold_millis(), move || {
                let gesture = pointer.gestures.borrow_mut().time_is_up();
                pointer.obey(gesture);
            });
        }
    });
}

impl Pointer {
    fn hear(&self, event: &Event) {
        let kind = event.type_();
        match &*kind {
            // A screen reader's activation, which no press comes before.
            "click" if event.unchecked_ref::<MouseEvent>().detail() == 0 => {
                self.round
                    .act(Intent::of_tap(false), self.round.view.cursor.get());
            }
            "wheel" => self.wheel(event.unchecked_ref()),
            _ if kind.starts_with("pointer") => self.track(&kind, event.unchecked_ref()),
            // These would scroll, magnify, move the focus or open a menu.
            _ if event.cancelable() => event.prevent_default(),
            _ => {}
        }
    }

    fn pixel(&self, event: &MouseEvent) -> Point {
        let (area, density) = (
            self.board.get_bounding_client_rect(),
            self.round.view.camera.get().density,
        );
        let (x, y) = (
            f64::from(event.client_x()) - area.x(),
            f64::from(event.client_y()) - area.y(),
        );
        point((x * density) as i32, (y * density) as i32)
    }

    fn track(&self, kind: &str, event: &PointerEvent) {
        let (id, is_mouse) = (event.pointer_id(), event.pointer_type() == "mouse");
        let is_down = kind == "pointerdown";
        if is_down {
            let _ = self.board.set_pointer_capture(id);
            self.board.set("data-input", Some("pointer"));
            self.cursor.take_focus();
        } else if is_mouse && !self.is_captured.get() {
            return;
        }
        self.is_captured.set(is_mouse && event.buttons() != 0);
        let (at, camera) = (self.pixel(event), self.round.view.camera.get());
        let mut gestures = self.gestures.borrow_mut();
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
                self.touches.set(self.touches.get() + 1);
                None
            }
        };
        drop(gestures);
        self.obey(gesture);
        if kind == "pointerup" && !is_mouse {
            view::remember_zoom(&self.round);
        }
    }

    fn obey(&self, gesture: Option<Gesture>) {
        let round = &self.round;
        let camera = round.view.camera.get();
        let pressing = self.gestures.borrow().pressing();
        round.view.pressed.set(pressing.and_then(|(at, chords)| {
            let cell = camera.cell_at(at).filter(|_| round.phase().takes_moves())?;
            Some((
                cell,
                chords || matches!(round.game(|game| game.tile(cell))?, Tile::Open(_)),
            ))
        }));
        let (intent, at) = match gesture {
            None => return,
            Some(Gesture::Tap(at)) => (Intent::of_tap(false), at),
            Some(Gesture::Hold(at)) => (Intent::of_tap(true), at),
            Some(Gesture::Mark(at)) => (Intent::Mark, at),
            Some(Gesture::Chord(at)) => (Intent::Chord, at),
            Some(Gesture::Drag { by, ratio, at }) => return self.drag(by, ratio, at),
        };
        // Taps on a board that is known to be still in the making are impatience, not moves.
        let takes_moves =
            round.phase().takes_moves() && round.laying.progress.get() != Progress::Slow;
        let Some(cell) = camera.cell_at(at).filter(|_| takes_moves) else {
            return;
        };
        round.view.cursor.set(cell);
        if matches!(gesture, Some(Gesture::Hold(_))) {
            // A ripple wider than the finger that hides the cell.
            self.cursor.set_text_content(None);
            self.cursor.push(el("i"));
            if intent == Intent::Dig {
                cue(Cue::Mark);
            }
        }
        round.act(intent, cell);
    }

    fn drag(&self, by: Point, ratio: f64, at: Point) {
        self.round.view.aim(&|camera| {
            camera.pan(by);
            if ratio != 1.0 {
                camera.zoom_by(ratio, at);
            }
        });
    }

    /// The wheel pans. With Ctrl, as a touchpad's pinch has it, it zooms.
    fn wheel(&self, event: &WheelEvent) {
        let camera = self.round.view.camera.get();
        let unit = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL {
            1.0
        } else {
            30.0
        };
        let (x, y) = (-event.delta_x() * unit, -event.delta_y() * unit);
        if event.ctrl_key() || event.meta_key() {
            self.drag(
                point(0, 0),
                1.0 + y.clamp(-20.0, 20.0) / 100.0,
                self.pixel(event),
            );
            view::remember_zoom(&self.round);
        } else if camera.can_pan() {
            let (x, y) = if event.shift_key() && x == 0.0 {
                (y, x)
            } else {
                (x, y)
            };
            self.drag(
                point((x * camera.density) as i32, (y * camera.density) as i32),
                1.0,
                point(0, 0),
            );
        } else {
            return;
        }
        event.prevent_default();
    }
}
