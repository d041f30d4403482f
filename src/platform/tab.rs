//! What this tab remembers of its screens: a mode, a selection, a sheet's draft. It outlasts a visit
//! elsewhere and a reload, but not the tab.

use std::{any::Any, cell::RefCell};

use leptos::prelude::*;
use midend::{Wire, wire};
use store::PREFIX;
use web_sys::Event;

use super::{scope::listen, updates};

struct Remembered {
    key: String,
    signal: Box<dyn Any>,
    text: Box<dyn Fn() -> String>,
}

thread_local! {
    static ALL: RefCell<Vec<Remembered>> = const { RefCell::new(Vec::new()) };
}

/// The signal of this name as it was left, or a new one that holds `initial`.
pub fn remember<T: Wire + Send + Sync>(name: &str, initial: T) -> RwSignal<T> {
    let key = [PREFIX, name].concat();
    let known = ALL.with_borrow(|all| {
        let known = all.iter().find(|known| known.key == key)?;
        known.signal.downcast_ref::<ArcRwSignal<T>>().cloned()
    });
    let signal = known.unwrap_or_else(|| {
        let stored = stored(&key).and_then(|text| wire::from_text(&text, &updates::release()));
        let signal = ArcRwSignal::new(stored.unwrap_or(initial));
        let value = signal.clone();
        let remembered = Remembered {
            key,
            signal: Box::new(signal.clone()),
            text: Box::new(move || wire::to_text(&*value.read_untracked(), &updates::release())),
        };
        ALL.with_borrow_mut(|all| all.push(remembered));
        signal
    });
    signal.into()
}

fn storage() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}

fn stored(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

/// Stores it all whenever the page might be about to go.
pub fn keep_over_reloads() {
    let store = |_: &Event| {
        let Some(storage) = storage() else { return };
        ALL.with_borrow(|all| {
            for remembered in all {
                // Without room, the screen only opens in its usual state.
                let _ = storage.set_item(&remembered.key, &(remembered.text)());
            }
        });
    };
    listen(&window(), "pagehide", store);
    listen(&document(), "visibilitychange", store);
}
