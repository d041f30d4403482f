//! The share sheet and the clipboard.

use wasm_bindgen::prelude::*;

use super::scope::when;

#[wasm_bindgen(js_namespace = deduce)]
extern "C" {
    #[wasm_bindgen(js_name = shareText)]
    fn share_text(text: &str, use_sheet: bool) -> js_sys::Promise;
}

pub enum Sent {
    /// The share sheet was shown.
    Shared,
    Copied,
    Refused,
}

/// Offers text to the share sheet if `use_sheet`, else to the clipboard.
pub fn send(text: &str, use_sheet: bool, done: impl Fn(Sent) + 'static) {
    when(share_text(text, use_sheet), move |copied| {
        done(match copied {
            Some(copied) if copied.is_truthy() => Sent::Copied,
            Some(_) => Sent::Shared,
            None => Sent::Refused,
        });
    });
}
