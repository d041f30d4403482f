//! Taking a puzzle in, as typed, pasted or in a file.

mod importer;
mod views;

use leptos::prelude::*;
use web_sys::ClipboardEvent;

pub use importer::{Importer, Looked, Looking, Offer, Unread, read, unreadable};
pub use views::{Import, ImportField, ImportResult};

use super::sheet;
use crate::platform::scope::listen;

/// Hands over what is pasted onto the screen outside a field, while no sheet is open.
pub fn on_paste(take: impl Fn(String) + 'static) {
    listen(&document(), "paste", move |event: &ClipboardEvent| {
        let text = event
            .clipboard_data()
            .and_then(|data| data.get_data("text/plain").ok());
        let is_elsewhere =
            sheet::is_open() || event_target::<web_sys::Node>(event).node_name() == "TEXTAREA";
        if let Some(text) = text.filter(|text| !text.is_empty() && !is_elsewhere) {
            event.prevent_default();
            take(text);
        }
    });
}
