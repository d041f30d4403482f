//! A physical keyboard, with its dead keys, and pasted text.

use wasm_bindgen::JsCast;
use web_sys::{InputEvent, KeyboardEvent};

use super::round::{Key, Round};
use crate::ui::{
    controls::{set_value, value_of},
    dom::{El, el, focus_board},
    keys::{is_plain, on_keys},
};

/// The `keyCode` of a key that an input method has taken.
const COMPOSING: u32 = 229;

/// An unseen field that holds the focus: some systems compose accents only inside a field.
pub fn field(round: Round) -> El {
    on_keys(move |key| press(round, key));
    let field = el("input.reader-only")
        .label("wordle.field")
        .attr("tabindex", "0");
    for (name, value) in [
        ("inputmode", "none"),
        ("autocomplete", "off"),
        ("spellcheck", "false"),
    ] {
        field.set(name, Some(value));
    }
    field.clone().on("input compositionend", move |event| {
        if !event
            .dyn_ref::<InputEvent>()
            .is_some_and(InputEvent::is_composing)
        {
            round.press(Key::Text(value_of(&field)));
            set_value(&field, "");
        }
    })
}

fn press(round: Round, event: &KeyboardEvent) -> bool {
    let name = event.key();
    if name == "Dead" {
        focus_board();
    }
    // Option types letters on a Mac; elsewhere Alt and a letter is a shortcut.
    let is_shortcut = !is_plain(event) && (event.ctrl_key() || event.meta_key() || name.is_ascii());
    if is_shortcut
        || event.is_composing()
        || event.key_code() == COMPOSING
        || round.table.seat.phase().is_over()
    {
        return false;
    }
    round.press(match &*name {
        "Enter" => Key::Enter,
        "Backspace" | "Delete" => Key::Backspace,
        // The names of other keys, such as "Tab" and "F5", are ASCII and longer than a letter.
        _ if name.len() > 1 && name.is_ascii() => return false,
        _ => Key::Text(name),
    });
    true
}
