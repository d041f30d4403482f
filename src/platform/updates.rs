//! Offline use, new releases and installing.

use leptos::prelude::document;
use wasm_bindgen::prelude::*;

use super::global::Global;

/// What `public/js/updates.js` reports.
#[wasm_bindgen]
#[derive(Clone, Copy)]
enum News {
    OfflineReady = "offline-ready",
    OnlineOnly = "online-only",
    Update = "update",
    Installable = "installable",
    Installed = "installed",
    Moved = "moved",
}

#[wasm_bindgen(js_namespace = deduce)]
extern "C" {
    #[wasm_bindgen(js_name = watchUpdates)]
    fn watch_updates(listener: JsValue);
    /// Reloads into the new release.
    #[wasm_bindgen(js_name = applyUpdate)]
    pub fn apply();
    /// Shows the browser's install prompt.
    pub fn install();
    #[wasm_bindgen(js_name = isAppleTab)]
    pub fn is_apple_tab() -> bool;
    #[wasm_bindgen(js_name = isMacSafariTab)]
    pub fn is_mac_safari_tab() -> bool;
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Offline {
    #[default]
    Preparing,
    Ready,
    Unavailable,
}

pub static OFFLINE: Global<Offline> = Global::new();
pub static HAS_UPDATE: Global<bool> = Global::new();
pub static CAN_INSTALL: Global<bool> = Global::new();
/// Once the site has moved: its new address, which is empty if the browser does not say.
pub static MOVED_TO: Global<Option<String>> = Global::new();

pub fn follow() {
    let listener =
        Closure::<dyn Fn(News, Option<String>)>::new(|news, address: Option<_>| match news {
            News::OfflineReady => OFFLINE.set(Offline::Ready),
            News::OnlineOnly => OFFLINE.set(Offline::Unavailable),
            News::Update => HAS_UPDATE.set(true),
            News::Installable => CAN_INSTALL.set(true),
            News::Moved => MOVED_TO.set(Some(address.unwrap_or_default())),
            _ => CAN_INSTALL.set(false),
        });
    watch_updates(listener.into_js_value());
}

/// The name of this build. A development build has none.
pub fn release() -> String {
    let root = document().document_element();
    let name = root.and_then(|root| root.get_attribute("data-release"));
    name.unwrap_or_default()
}
