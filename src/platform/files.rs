//! Files of the player's, and of the release.

use wasm_bindgen::prelude::*;

use super::scope::when;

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

/// Asks the player for a file. One of more than `limit` bytes is refused without being read.
pub fn pick(limit: usize, done: impl Fn(Result<Vec<u8>, BadFile>) + 'static) {
    when(pick_file(limit), move |file| {
        done(match file {
            None => Err(BadFile::CannotRead),
            Some(refused) if refused.is_undefined() => Err(BadFile::TooLarge),
            Some(bytes) => Ok(bytes.unchecked_into::<js_sys::Uint8Array>().to_vec()),
        });
    });
}

/// Fetches a file of this release, such as `words/en.json`.
pub fn fetch(path: &str, done: impl Fn(Option<String>) + 'static) {
    when(fetch_text(path), move |text| {
        done(text.and_then(|text| text.as_string()))
    });
}
