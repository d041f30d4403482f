//! Keys that work without a click first.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::{dom::target_matches, sheet};
use crate::platform::scope::listen;

/// Sends the page's key presses to `handler`, which says whether it used the key.
///
/// Keys are left alone while a sheet is open or a field has the focus, and so are Enter and Space on
/// a button or link outside the board. The handler decides about Ctrl, Alt and Cmd: see [`is_plain`].
pub fn on_keys(handler: impl Fn(&KeyboardEvent) -> bool + 'static) {
    fn erased(handler: Box<dyn Fn(&KeyboardEvent) -> bool>) {
        listen(&document(), "keydown", move |event| {
            // Autofill sends a `keydown` that has no key.
            let Some(key) = event.dyn_ref::<KeyboardEvent>() else {
                return;
            };
            if !event.default_prevented() && !is_for_a_control(key) && handler(key) {
                event.prevent_default();
            }
        });
    }
    erased(Box::new(handler));
}

fn is_for_a_control(key: &KeyboardEvent) -> bool {
    let presses = matches!(&*key.key(), "Enter" | " ") && target_matches(key, "button, a, summary");
    sheet::is_open()
        || ((presses || is_in_field(key)) && !target_matches(key, "[data-board], [data-board] *"))
}

pub fn is_in_field(key: &KeyboardEvent) -> bool {
    target_matches(key, "input, textarea, select")
}

/// Whether the key is not part of a shortcut. AltGr, which types letters, reports Ctrl and Alt.
pub fn is_plain(key: &KeyboardEvent) -> bool {
    !key.meta_key() && key.ctrl_key() == key.alt_key()
}
