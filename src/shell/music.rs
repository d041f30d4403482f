//! The music, and the key that toggles it.

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

use crate::{
    platform::{
        audio::{self, MUSIC},
        scope::{listen, watch},
        text::t,
    },
    ui::{keys, messages::toast},
};

pub fn follow() {
    watch(|| audio::music(MUSIC.get()));
    // The window hears a key last, so a page that types letters has already taken this one.
    listen(&window(), "keydown", |event: &Event| {
        let Some(key) = event.dyn_ref::<KeyboardEvent>() else {
            return;
        };
        let is_free = !key.default_prevented() && !keys::is_in_field(key) && keys::is_plain(key);
        if is_free && !key.repeat() && keys::shortcut_letter(key) == Some('p') {
            MUSIC.toggle();
            toast(if MUSIC.get() {
                t!(music.on)
            } else {
                t!(music.off)
            });
        }
    });
}
