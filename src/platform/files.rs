//! Files of the player's, and of the release.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::loading::LoadFailed;

#[wasm_bindgen]
extern "C" {
    /// Saves text as a file.
    #[wasm_bindgen(js_namespace = deducePage)]
    pub fn download(name: &str, text: &str);
    #[wasm_bindgen(js_namespace = deducePage, js_name = download)]
    pub fn download_bytes(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_namespace = deduce, js_name = pickFile)]
    fn pick_file(limit: usize) -> js_sys::Promise;
    #[wasm_bindgen(js_namespace = deduce, js_name = textPart)]
    fn text_part(text: &str) -> JsValue;
    #[wasm_bindgen(js_namespace = deduce, js_name = sendFile)]
    fn send_file(name: &str, parts: &js_sys::Array, use_sheet: bool);
    #[wasm_bindgen(js_namespace = deduce, js_name = fetchText)]
    fn fetch_text(path: &str) -> js_sys::Promise;
}

/// Saves stored data as a file, named for its kind and the date.
pub fn download_data(kind: &str, text: &str) {
    download(
        &format!("deduce-{kind}-{}.json", super::time::today()),
        text,
    );
}

/// A text file that may be too long to hand to the browser in one go.
#[derive(Clone, Default)]
pub struct LongFile(js_sys::Array);

impl LongFile {
    pub fn push(&self, text: &str) {
        self.0.push(&text_part(text));
    }

    pub fn download(&self, name: &str) {
        send_file(name, &self.0, false);
    }

    /// Offers it to the share sheet, or downloads it where there is none.
    pub fn share(&self, name: &str) {
        send_file(name, &self.0, true);
    }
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
