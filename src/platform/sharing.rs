//! The share sheet and the clipboard.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(js_namespace = deduce)]
extern "C" {
    #[wasm_bindgen(js_name = shareText)]
    fn share_text(text: &str, use_sheet: bool) -> js_sys::Promise;
    /// Whether there is a share sheet that may have no way to copy.
    #[wasm_bindgen(js_name = sheetMayLackCopy)]
    pub fn sheet_may_lack_copy() -> bool;
    #[wasm_bindgen(js_name = readClipboard)]
    fn read_clipboard() -> js_sys::Promise;
}

/// The clipboard's text, if the browser gives it. It asks at once, as that needs a tap.
pub fn paste() -> impl Future<Output = Option<String>> {
    let text = JsFuture::from(read_clipboard());
    async { text.await.ok()?.as_string() }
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
