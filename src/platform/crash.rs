//! A panic replaces the page with a screen that offers a reload and a backup.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = deducePage)]
    fn fail(cause: &str, memory: Option<String>);
    #[wasm_bindgen(js_namespace = deducePage, js_name = hasFailed)]
    pub fn has_failed() -> bool;
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
}

/// `memory` gives what storage does not have yet, for that backup.
pub fn show_panics(memory: fn() -> Option<String>) {
    std::panic::set_hook(Box::new(move |panic| {
        log_error(&panic.to_string());
        fail("crash", memory());
    }));
}
