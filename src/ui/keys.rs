//! Keys that work without a click first.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

use super::{
    focus::{focus_board, target_matches},
    sheet,
};
use crate::platform::scope::listen;

/// Sends the page's key presses to `handler`, which says whether it used the key.
///
/// Keys are left alone while a sheet is open or a field has the focus, and so are Enter and Space on
/// a button or link outside the board. The handler decides about Ctrl, Alt and Cmd: see [`is_plain`].
pub fn on_keys(handler: impl Fn(&KeyboardEvent) -> bool + 'static) {
    on_keys_boxed(Box::new(handler));
}

fn on_keys_boxed(handler: Box<dyn Fn(&KeyboardEvent) -> bool>) {
    listen(&document(), "keydown", move |event: &Event| {
        // Autofill sends a `keydown` that has no key.
        let Some(key) = event.dyn_ref::<KeyboardEvent>() else {
            return;
        };
        if !event.default_prevented() && !is_for_a_control(key) && handler(key) {
            event.prevent_default();
            // The player is playing again, so the next Enter is not for the button that had the focus.
            if is_on_a_button(key) && !sheet::is_open() {
                focus_board();
            }
        }
    });
}

fn is_for_a_control(key: &KeyboardEvent) -> bool {
    let presses = matches!(&*key.key(), "Enter" | " ") && is_on_a_button(key);
    let leaves_slider = key.key() == "Escape" && target_matches(key, "[type=range]");
    sheet::is_open() || presses || (is_in_field(key) && !is_on_the_board(key) && !leaves_slider)
}

fn is_on_a_button(key: &KeyboardEvent) -> bool {
    target_matches(key, "button, a, summary") && !is_on_the_board(key)
}

fn is_on_the_board(key: &KeyboardEvent) -> bool {
    target_matches(key, "[data-board], [data-board] *")
}

pub fn is_in_field(key: &KeyboardEvent) -> bool {
    target_matches(key, "input, textarea, select")
}

/// Whether the key is not part of a shortcut. AltGr, which types letters, reports Ctrl and Alt.
pub fn is_plain(key: &KeyboardEvent) -> bool {
    !key.meta_key() && key.ctrl_key() == key.alt_key()
}

/// The small Latin letter that a key stands for in a shortcut. On a layout of another script that is
/// the letter at the key's position on an English keyboard.
pub fn shortcut_letter(key: &KeyboardEvent) -> Option<char> {
    letter_for(&key.key(), &key.code())
}

fn letter_for(key: &str, code: &str) -> Option<char> {
    /// The Latin letters, accented ones too, end before Greek begins.
    const GREEK: char = '\u{370}';
    let only = |text: &str| text.parse::<char>().ok();
    let letter = match only(key)? {
        GREEK.. => only(code.strip_prefix("Key")?)?,
        latin => latin,
    };
    letter
        .is_ascii_alphabetic()
        .then(|| letter.to_ascii_lowercase())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shortcut_follows_the_letter_unless_the_layout_has_no_latin_ones() {
        for (key, code, letter) in [
            ("F", "KeyF", Some('f')),
            ("z", "KeyW", Some('z')),
            ("а", "KeyF", Some('f')),
            ("ж", "Semicolon", None),
            ("ñ", "Semicolon", None),
            (",", "KeyM", None),
            ("Enter", "Enter", None),
        ] {
            assert_eq!(letter_for(key, code), letter, "{key}");
        }
    }
}
