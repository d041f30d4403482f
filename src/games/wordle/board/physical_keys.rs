//! A physical keyboard, with its dead keys, and pasted text.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Event, HtmlInputElement, InputEvent, KeyboardEvent};

use super::typing::{Key, Typing};
use crate::{
    platform::{scope::listen, text::t},
    ui::{
        focus::focus_board,
        keys::{is_plain, on_keys},
        sheet,
    },
};

/// The `keyCode` of a key that an input method has taken.
const COMPOSING: u32 = 229;

/// An unseen field that holds the focus: some systems compose accents only inside a field.
#[component]
pub fn PhysicalKeys(typing: Typing) -> impl IntoView {
    on_keys(move |key| press(typing, key));
    listen(&document(), "paste", move |event| paste(typing, event));
    let take_text = move |event: &Event| {
        if !(event.dyn_ref::<InputEvent>()).is_some_and(InputEvent::is_composing) {
            let field = event_target::<HtmlInputElement>(event);
            typing.press(Key::Text(field.value()));
            field.set_value("");
        }
    };
    view! {
        <input
            class="reader-only"
            aria-label=t!(wordle.field)
            tabindex="0"
            inputmode="none"
            autocomplete="off"
            spellcheck="false"
            on:input=move |event| take_text(&event)
            on:compositionend=move |event| take_text(&event)
        />
    }
}

fn press(typing: Typing, event: &KeyboardEvent) -> bool {
    let name = event.key();
    if name == "Dead" {
        focus_board();
    }
    // Option types letters on a Mac; elsewhere Alt and a letter is a shortcut.
    let is_shortcut = !is_plain(event) && (event.ctrl_key() || event.meta_key() || name.is_ascii());
    let is_composing = event.is_composing() || event.key_code() == COMPOSING;
    if is_shortcut || is_composing || typing.game.phase().is_over() {
        return false;
    }
    typing.press(match &*name {
        "Enter" => Key::Enter,
        "Backspace" | "Delete" => Key::Backspace,
        // The names of other keys, such as "Tab" and "F5", are ASCII and longer than a letter.
        _ if name.len() > 1 && name.is_ascii() => return false,
        _ => Key::Text(name),
    });
    true
}

fn paste(typing: Typing, event: &ClipboardEvent) {
    let text = event
        .clipboard_data()
        .and_then(|data| data.get_data("text").ok());
    if let Some(text) = text.filter(|_| !sheet::is_open()) {
        event.prevent_default();
        // A shared result or a sentence is no guess, though it begins with five letters.
        if text.matches(char::is_alphanumeric).count() <= wordle::WORD_LENGTH {
            typing.press(Key::Text(text));
        }
        focus_board();
    }
}
