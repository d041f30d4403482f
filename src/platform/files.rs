//! Files of the player's, and of the release.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::loading::LoadFailed;

#[wasm_bindgen]
extern "C" {
    /// Saves text as a file.
    #[wasm_bindgen(js_namespace = deducePage)]
    pub fn download(name: &str, text: &str);
    #[wasm_bindgen(js_namespace = deduce, js_name = pickFile)]
    fn pick_file(limit: usize) -> js_sys::Promise;
    #[wasm_bindgen(js_namespace = deduce, js_name = fetchText)]
    fn fetch_text(path: &str) -> js_sys::Promise;
}

#[derive(Clone, Copy)]
pub enum BadFile {
    TooLarge,
    CannotRead,
}

/// Asks the player for a file, at once: a browser allows that only during a tap. One of more than
/// `limit` bytes is refused without being read.
pub fn pick(limit: usize) -> impl Future<Output = Result<Vec<u8>, BadFile>> {
    let file = JsFuture::from(pick_file(limit));
    async {
        match file.await {
            Err(_) => Err(BadFile::CannotRead),
            Ok(refused) if refused.is_undefined() => Err(BadFile::TooLarge),
            Ok(bytes) => Ok(bytes.unchecked_into::<js_sys::Uint8Array>().to_vec()),
        }
    }
}

/// Fetches a file of this release, by its path in `public/`.
pub async fn fetch(path: &str) -> Result<String, LoadFailed> {
    let text = JsFuture::from(fetch_text(path)).await;
    text.ok()
        .and_then(|text| text.as_string())
        .ok_or(LoadFailed)
}
