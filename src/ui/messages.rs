//! Short messages: seen and heard, or only heard.

use leptos::prelude::*;

use crate::platform::{self, global::Global, time};

/// A text, and a number that tells it from the last, which may have been the same.
type Message = Option<(u64, String)>;

static TOAST: Global<Message> = Global::new();
static SPOKEN: Global<Message> = Global::new();
/// An open sheet lies above the page and makes it inert, so it has regions of its own.
pub(super) static IS_SHEET_OPEN: Global<bool> = Global::new();

/// Shows a message for a few seconds. It takes no clicks, and hides no control from one.
pub fn toast(text: String) {
    TOAST.set(Some((platform::random(), text)));
}

/// Says something to a screen reader, even if it is what was said last.
pub fn announce(text: String) {
    let count = SPOKEN.get_untracked().map_or(0, |(count, _)| count + 1);
    SPOKEN.set(Some((count, text)));
}

pub fn clear_toast() {
    TOAST.set(None);
}

/// Removes the messages that are showing or waiting to be read out.
pub fn clear() {
    clear_toast();
    announce(String::new());
}

/// The live regions. Screen readers announce only changes to a region that was there already.
#[component]
pub fn Messages(#[prop(optional)] in_sheet: bool) -> impl IntoView {
    let earlier = SPOKEN.get_untracked();
    let toast = move || {
        let (_, text) = TOAST.get().filter(|_| IS_SHEET_OPEN.get() == in_sheet)?;
        time::after(2500 + 45 * text.len() as u32, clear_toast);
        Some(view! { <p class="toast">{text}</p> })
    };
    let spoken = move || {
        let message = SPOKEN.get();
        let (count, text) = message.filter(|message| Some(message) != earlier.as_ref())?;
        // A new element is read out, where the same text in the old one would not be.
        Some(match count % 2 {
            0 => view! { <p>{text}</p> }.into_any(),
            _ => view! { <div>{text}</div> }.into_any(),
        })
    };
    view! {
        <div class="messages">
            <div class="toasts" role="status">
                {toast}
            </div>
            <div class="spoken reader-only" aria-live="polite">
                {spoken}
            </div>
        </div>
    }
}
