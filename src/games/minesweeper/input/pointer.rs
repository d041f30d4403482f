//! The mouse, fingers and the wheel on the board.

use leptos::prelude::*;
use minesweeper::{Cell, Tile};
use web_sys::{Element, Event, MouseEvent, PointerEvent, WheelEvent};

use super::{Intent, LiveBoard};
use crate::{
    games::minesweeper::{
        board::{Point, point},
        settings,
    },
    platform::{
        audio::{Cue, cue},
        global::set_if_changed,
        scope::{listen, watch},
        time,
    },
    ui::{
        focus::focus_board,
        gestures::{
            self, DOUBLE_TAP_MILLIS, Gesture, Pointed, Slide, Surface, follow_pointer, is_mouse,
        },
    },
};

/// The pixels that a wheel moves for a line.
const LINE: f64 = 30.0;

#[derive(Clone, Copy)]
struct Pointer {
    live: LiveBoard,
    element: StoredValue<Element, LocalStorage>,
    is_holding: RwSignal<bool>,
    /// Whether the last gesture left a press down, once there has been one.
    is_down: RwSignal<Option<bool>>,
}

/// `is_holding` says that a press has become a long one.
pub fn listen_to(live: LiveBoard, element: Element, is_holding: RwSignal<bool>) {
    let pointer = Pointer {
        live,
        element: StoredValue::new_local(element.clone()),
        is_holding,
        is_down: RwSignal::new(None),
    };
    follow_pointer(pointer, &element);
    listen(&element, "wheel", move |event| pointer.wheel(event));
    listen(&element, "click", move |event: &MouseEvent| {
        // A screen reader's activation, which no press comes before.
        if event.detail() == 0 {
            live.act(live.intent_of_tap(false), live.board.view.cursor.get());
        }
    });
    // A long press would bring up an iPhone's magnifier.
    listen(&element, "touchstart", |event: &Event| {
        if event.cancelable() {
            event.prevent_default();
        }
    });
    watch(move || {
        if pointer.is_down.get() == Some(false) {
            time::after(DOUBLE_TAP_MILLIS, move || live.board.view.let_go());
        }
    });
}

impl Pointed for Pointer {
    const CONTROL_CLICK_IS_SECONDARY: bool = true;

    fn begin(self, board: &Element, press: &PointerEvent) -> Surface {
        let _ = board.set_pointer_capture(press.pointer_id());
        focus_board();
        let (area, camera) = (
            board.get_bounding_client_rect(),
            self.live.board.view.camera.get(),
        );
        let length = |pixels: i32| f64::from(pixels) / camera.density;
        Surface {
            corner: gestures::Point::new(
                area.x() + length(camera.origin.x),
                area.y() + length(camera.origin.y),
            ),
            pitch: length(camera.pitch),
            slide: match is_mouse(press) && !camera.can_pan() {
                true => Slide::Aim,
                false => Slide::Pan,
            },
            is_tiny: !is_mouse(press) && camera.is_too_small_to_tap(),
        }
    }

    fn hold_millis(self) -> Option<u32> {
        Some(settings::hold_millis())
    }

    fn obey(self, gesture: Gesture) {
        let (live, view) = (self.live, self.live.board.view);
        self.show_press(gesture);
        match gesture {
            Gesture::Tap(at) | Gesture::DoubleTap(_, at) => self.act(live.intent_of_tap(false), at),
            Gesture::Hold(at) => self.act(live.intent_of_tap(true), at),
            Gesture::Secondary(at) => self.act(Intent::Mark, at),
            Gesture::Chord(at) => self.act(Intent::Chord, at),
            Gesture::Pan { from, to, ratio } => {
                let to = self.pixel(to);
                self.drag(to.minus(self.pixel(from)), ratio, to);
            }
            Gesture::Zoom(at) => {
                view.aim(&|camera| camera.zoom_to_tap(self.pixel(at)));
                view.remember_zoom();
            }
            Gesture::Cancel => view.remember_zoom(),
            _ => {}
        }
    }
}

impl Pointer {
    /// The pixel of the canvas at a point of the window.
    fn pixel(self, at: gestures::Point) -> Point {
        let area = self.element.read_value().get_bounding_client_rect();
        let density = self.live.board.view.camera.get().density;
        point(
            ((at.x - area.x()) * density) as i32,
            ((at.y - area.y()) * density) as i32,
        )
    }

    /// The cell at a point that is in cells, if it is in view and can be played on.
    fn cell(self, at: gestures::Point) -> Option<Cell> {
        let camera = self.live.board.view.camera.get();
        let pixels = |cells: f64| (cells * f64::from(camera.pitch)).floor() as i32;
        let cell = camera.cell_at(camera.origin.plus(point(pixels(at.x), pixels(at.y))));
        cell.filter(|_| self.live.takes_taps())
    }

    fn show_press(self, gesture: Gesture) {
        let board = self.live.board;
        let (at, chords) = match gesture {
            Gesture::Press(at) | Gesture::Rest(at) => (Some(at), false),
            Gesture::ChordPress(at) => (Some(at), true),
            _ => (None, false),
        };
        board.view.hold_still();
        self.is_down.set(Some(at.is_some()));
        let cell = at.and_then(|at| self.cell(at));
        if !self.live.is_laying() {
            let is_open = |cell| matches!(board.look_at(cell).0, Tile::Open(_));
            set_if_changed(
                board.pressed,
                cell.map(|cell| (cell, chords || is_open(cell))),
            );
        }
        let held = cell.filter(|_| matches!(gesture, Gesture::Rest(_)));
        if let Some(cell) = held {
            set_if_changed(board.view.cursor, cell);
            cue(Cue::Tap);
        }
        set_if_changed(self.is_holding, held.is_some());
    }

    fn act(self, intent: Intent, at: gestures::Point) {
        if let Some(cell) = self.cell(at) {
            set_if_changed(self.live.board.view.cursor, cell);
            self.live.act(intent, cell);
        }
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
            let at = gestures::Point::new(event.client_x().into(), event.client_y().into());
            self.drag(still, 1.0 + y.clamp(-20.0, 20.0) / 100.0, self.pixel(at));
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
