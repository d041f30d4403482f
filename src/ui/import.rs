//! Taking a puzzle in, as typed, pasted or in a file.

use leptos::prelude::*;
use web_sys::ClipboardEvent;

use super::{Button, Field, Icon, Kind, sheet};
use crate::platform::{
    files::{self, BadFile},
    scope::{listen, spawn},
    text::t,
};

const MOST_BYTES: usize = 1 << 20;

/// Hands over what is pasted onto the screen while no sheet is open.
pub fn on_paste(take: impl Fn(String) + 'static) {
    listen(&document(), "paste", move |event: &ClipboardEvent| {
        let text = event
            .clipboard_data()
            .and_then(|data| data.get_data("text/plain").ok());
        if let Some(text) = text.filter(|text| !text.is_empty() && !sheet::is_open()) {
            event.prevent_default();
            take(text);
        }
    });
}

/// A field for a puzzle's text, and buttons to read that or a file.
#[component]
pub fn ImportForm(
    draft: RwSignal<String>,
    /// Text to read at once.
    pasted: Option<String>,
    /// Says which forms are read.
    forms: String,
    /// Takes what there is to read, or why there is nothing.
    on_read: impl Fn(Result<Vec<u8>, String>) + Copy + 'static,
) -> impl IntoView {
    let read = move |bytes: Result<Vec<u8>, BadFile>| {
        on_read(match bytes {
            Ok(bytes) if bytes.len() <= MOST_BYTES => Ok(bytes),
            Err(BadFile::CannotRead) => Err(t!(import.cannot_read)),
            _ => Err(t!(import.too_large)),
        });
    };
    if let Some(text) = pasted {
        if text.len() <= MOST_BYTES {
            draft.set(text.clone());
        }
        read(Ok(text.into()));
    }
    let pick_file = move |_| {
        let file = files::pick(MOST_BYTES);
        spawn(async move { read(file.await) });
    };
    view! {
        <Field label=t!(import.text)>
            <textarea
                rows="5"
                autofocus
                spellcheck="false"
                autocapitalize="off"
                style:font-family="ui-monospace, monospace"
                prop:value=move || draft.get()
                on:input:target=move |event| draft.set(event.target().value())
            ></textarea>
        </Field>
        <p class="muted">{forms}</p>
        <div class="actions">
            <Button icon=Icon::UPLOAD label=t!(import.file) on_click=pick_file />
            <Button kind=Kind::Primary label=t!(import.read) on_click=move |_| read(Ok(draft.get().into())) />
        </div>
    }
}
