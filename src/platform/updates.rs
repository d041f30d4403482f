//! Offline use, new releases and installing.

use wasm_bindgen::prelude::*;

use super::scope::{Global, function};

#[wasm_bindgen(js_namespace = deduce)]
extern "C" {
    #[wasm_bindgen(js_name = watchUpdates)]
    fn watch_updates(listener: &js_sys::Function);
    /// Reloads into the new release.
    #[wasm_bindgen(js_name = applyUpdate)]
    pub fn apply();
    /// Shows the browser's install prompt.
    pub fn install();
    #[wasm_bindgen(js_name = isAppleTab)]
    pub fn is_apple_tab() -> bool;
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Offline {
    #[default]
    Preparing,
    Ready,
    Unavailable,
}

thread_local! {
    static OFFLINE: Global<Offline> = Global::default();
    static HAS_UPDATE: Global<bool> = Global::default();
    static CAN_INSTALL: Global<bool> = Global::default();
}

pub fn follow() {
    watch_updates(&function(|news| {
        match &*news.as_string().unwrap_or_default() {
            "offline-ready" => OFFLINE.with(|offline| offline.set(Offline::Ready)),
            "online-only" => OFFLINE.with(|offline| offline.set(Offline::Unavailable)),
            "update" => HAS_UPDATE.with(|update| update.set(true)),
            other => CAN_INSTALL.with(|can| can.set(other == "installable")),
        }
    }));
}

pub fn offline() -> Offline {
    OFFLINE.with(Global::get)
}

pub fn has_update() -> bool {
    HAS_UPDATE.with(Global::get)
}

pub fn can_install() -> bool {
    CAN_INSTALL.with(Global::get)
}
