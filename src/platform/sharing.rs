//! The share sheet and the clipboard.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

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

/// Offers text to the share sheet if `use_sheet`, else to the clipboard. It does so at once: a
/// browser allows that only during a tap.
pub fn send(text: &str, use_sheet: bool) -> impl Future<Output = Sent> + use<> {
    let copied = JsFuture::from(share_text(text, use_sheet));
    async {
        match copied.await {
            Ok(copied) if copied.is_truthy() => Sent::Copied,
            Ok(_) => Sent::Shared,
            Err(_) => Sent::Refused,
        }
    }
}
