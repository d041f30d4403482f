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
    fn pick_file(from_camera: bool) -> js_sys::Promise;
    #[wasm_bindgen(js_namespace = deduce, js_name = readText)]
    fn read_text(file: &File) -> js_sys::Promise;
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

#[wasm_bindgen]
extern "C" {
    /// One that the player has chosen, pasted or dropped.
    #[derive(Clone)]
    pub type File;
    #[wasm_bindgen(method, getter)]
    pub fn size(this: &File) -> f64;
    /// Its media type, which is empty if its name does not tell.
    #[wasm_bindgen(method, getter, js_name = type)]
    pub fn kind(this: &File) -> String;
    #[wasm_bindgen(method, js_name = arrayBuffer)]
    fn buffer(this: &File) -> js_sys::Promise;
}

impl File {
    /// One of more than `limit` bytes is refused without being read.
    pub async fn text(&self, limit: usize) -> Result<String, BadFile> {
        if self.size() > limit as f64 {
            return Err(BadFile::TooLarge);
        }
        let text = JsFuture::from(read_text(self)).await;
        (text.ok().and_then(|text| text.as_string())).ok_or(BadFile::CannotRead)
    }

    pub async fn bytes(&self) -> Result<Vec<u8>, BadFile> {
        let buffer = JsFuture::from(self.buffer()).await;
        (buffer.map(|it| js_sys::Uint8Array::new(&it).to_vec())).or(Err(BadFile::CannotRead))
    }
}

/// Asks the player for a file, or for a new photo, at once: a browser allows that only during a tap.
pub fn pick(from_camera: bool) -> impl Future<Output = File> {
    let file = JsFuture::from(pick_file(from_camera));
    async { file.await.unwrap_or_default().unchecked_into() }
}

/// Fetches a file of this release, by its path in `public/`.
pub async fn fetch(path: &str) -> Result<String, LoadFailed> {
    let text = JsFuture::from(fetch_text(path)).await;
    text.ok()
        .and_then(|text| text.as_string())
        .ok_or(LoadFailed)
}
