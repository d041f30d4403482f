//! A panic replaces the page with a screen that offers a reload and a backup.

use wasm_bindgen::prelude::*;

use super::storage;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = deducePage)]
    fn fail(cause: &str, memory: Option<String>);
    #[wasm_bindgen(js_namespace = deducePage, js_name = hasFailed)]
    pub fn has_failed() -> bool;
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
}

pub fn show_panics() {
    std::panic::set_hook(Box::new(|panic| {
        log_error(&panic.to_string());
        fail("crash", storage::memory_after_panic());
    }));
}
