//! Short messages: seen and heard, or only heard.

use super::{
    dom::{El, el, find},
    sheet::in_page,
};
use crate::platform::time::after;

/// The live regions. Screen readers announce only changes to a region that was there already.
pub fn regions() -> El {
    el("div.messages")
        .child(el("div.toasts").role("status"))
        .child(el("div.spoken.reader-only").attr("aria-live", "polite"))
}

/// Shows a message for a few seconds. It takes no clicks, and hides no control from one.
pub fn toast(text: &str) {
    // An open sheet lies above the page and makes it inert, so it has regions of its own.
    let Some(region) = find("dialog[open] .toasts").or_else(|| find("#app > .messages .toasts"))
    else {
        return;
    };
    let toast = el("p.toast").text(text);
    region.set_text_content(None);
    region.push(toast.clone());
    let reading_time = 2500 + 45 * text.len() as u32;
    in_page(&|| {
        let toast = toast.clone();
        after(reading_time, move || toast.remove());
    });
}

/// Says something to a screen reader, even if it is what was said last.
pub fn announce(text: &str) {
    if let Some(region) = find("#app > .messages .spoken") {
        region.set_text_content(None);
        region.push(el("p").text(text));
    }
}

/// Removes the messages that are showing or waiting to be read out.
pub fn clear() {
    while let Some(message) = find(".messages p") {
        message.remove();
    }
}
