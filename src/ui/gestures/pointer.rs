//! The browser's pointer events, as input to a [`Recogniser`].

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, Node, PointerEvent};

use super::recogniser::{Gesture, Input, LEFT, Point, RIGHT, Recogniser, Surface};
use crate::platform::{
    scope::{listen, watch},
    time,
};

/// A board that takes gestures.
pub trait Pointed: Copy + 'static {
    /// Whether Ctrl and a click is the right button, as on a Mac.
    const CONTROL_CLICK_IS_SECONDARY: bool = false;

    /// A press has landed on the board, which says how it lies.
    fn begin(self, board: &Element, press: &PointerEvent) -> Surface;

    /// How long a long press takes. Without one, a tap may take any time.
    fn hold_millis(self) -> Option<u32> {
        None
    }

    fn obey(self, gesture: Gesture);
}

pub fn is_mouse(event: &PointerEvent) -> bool {
    event.pointer_type() == "mouse"
}

fn point(event: &PointerEvent) -> Point {
    Point::new(event.client_x().into(), event.client_y().into())
}

pub fn follow_pointer<B: Pointed>(board: B, element: &Element) {
    let (recogniser, page) = (StoredValue::new(Recogniser::default()), document());
    // Each touch has a timer of its own.
    let touches = RwSignal::new(0_u32);
    let feed = move |input: Input| {
        if let Input::Touch(..) = input {
            touches.update(|count| *count += 1);
        }
        let gesture = recogniser.write_value().feed(input, time::now());
        gesture.into_iter().for_each(|gesture| board.obey(gesture));
    };
    watch(move || {
        let has_touched = touches.get() > 0;
        if let Some(millis) = untrack(|| board.hold_millis()).filter(|_| has_touched) {
            time::after(millis, move || feed(Input::TimeIsUp));
        }
    });
    // A second finger may land anywhere, and a drag may end anywhere.
    let own = element.clone();
    listen(&page, "pointerdown", move |event: &PointerEvent| {
        feed(landing(board, &own, event))
    });
    let report = move |event: &PointerEvent, of_finger: fn(i32, Point) -> Input| {
        feed(match is_mouse(event) {
            true => Input::Mouse(event.buttons(), point(event)),
            false => of_finger(event.pointer_id(), point(event)),
        });
    };
    listen(&page, "pointermove", move |event: &PointerEvent| {
        report(event, Input::Move)
    });
    listen(&page, "pointerup", move |event: &PointerEvent| {
        report(event, Input::Lift)
    });
    listen(&page, "pointercancel", move |_: &Event| {
        feed(Input::Interrupt)
    });
    listen(element, "wheel", move |_: &Event| feed(Input::Interrupt));
    listen(&page, "keydown", move |_: &Event| {
        recogniser.write_value().forget_tap()
    });
    // These would move the focus, paste with the middle button, open a menu, zoom on a double tap,
    // or click on whatever the move has put under the finger.
    for kind in ["mousedown", "mouseup", "contextmenu", "touchend"] {
        listen(element, kind, |event: &Event| {
            if event.cancelable() {
                event.prevent_default();
            }
        });
    }
}

fn landing<B: Pointed>(board: B, element: &Element, event: &PointerEvent) -> Input {
    let target = event
        .target()
        .and_then(|target| target.dyn_into::<Node>().ok());
    let (id, at) = (event.pointer_id(), point(event));
    match element.contains(target.as_ref()) {
        is_on_board if !event.is_primary() && !is_mouse(event) => {
            Input::Join(id, is_on_board.then_some(at))
        }
        false => Input::Interrupt,
        true if is_mouse(event) => {
            let buttons = match event.buttons() {
                LEFT if B::CONTROL_CLICK_IS_SECONDARY && event.ctrl_key() => RIGHT,
                buttons => buttons,
            };
            Input::Click(buttons, at, board.begin(element, event))
        }
        true => Input::Touch(id, at, board.begin(element, event)),
    }
}

#[wasm_bindgen::prelude::wasm_bindgen(js_namespace = deduce)]
extern "C" {
    /// Keeps the rest of a double tap from a board that now shows another position.
    #[wasm_bindgen(js_name = ignoreSecondTap)]
    pub fn ignore_second_tap();
}
