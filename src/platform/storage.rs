//! The one [`Store`], over `localStorage` where the browser allows it.

use std::{any::Any, cell::RefCell};

use gloo_storage::{LocalStorage, Storage as _, errors::StorageError};
use leptos::prelude::{untrack, window};
use play::Day;
use serde_json::value::RawValue;
use store::{Backend, PREFIX, Store};
use wasm_bindgen::prelude::*;
use web_sys::StorageEvent;

use super::{global::Global, scope::listen, time};

#[wasm_bindgen(js_namespace = deduce)]
extern "C" {
    /// Asks the browser not to clear the storage when it runs short.
    #[wasm_bindgen(js_name = persistStorage)]
    pub fn persist();
    /// Whether [`persist`] would put a question to the player.
    #[wasm_bindgen(js_name = persistingPrompts)]
    pub fn persisting_prompts() -> bool;
}

/// `gloo_storage` throws where site data is blocked or missing, so this asks first.
pub fn is_blocked() -> bool {
    thread_local! {
        static IS_BLOCKED: bool = !matches!(window().local_storage(), Ok(Some(_)));
    }
    IS_BLOCKED.with(|is_blocked| *is_blocked)
}

struct Local;

impl Backend for Local {
    fn get(&self, key: &str) -> Option<String> {
        match (!is_blocked()).then(|| LocalStorage::get::<Box<RawValue>>(key))? {
            Ok(json) => Some(Box::<str>::from(json).into()),
            // A damaged text is set aside just as it is.
            Err(StorageError::SerdeError(_)) => LocalStorage::raw().get_item(key).ok()?,
            Err(_) => None,
        }
    }

    fn set(&mut self, key: &str, text: &str) -> bool {
        let json = serde_json::from_str::<&RawValue>(text);
        !is_blocked() && json.is_ok_and(|json| LocalStorage::set(key, json).is_ok())
    }

    fn remove(&mut self, key: &str) {
        if !is_blocked() {
            LocalStorage::delete(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        if is_blocked() {
            return Vec::new();
        }
        let keys = js_sys::Object::keys::<JsValue>(&LocalStorage::raw());
        keys.iter().filter_map(|key| key.as_string()).collect()
    }
}

/// Figures by name, and the revision of the results and the date that they were derived from.
type Derived = ((u32, Day), Vec<(String, Box<dyn Any>)>);

thread_local! {
    static STORE: RefCell<Store> = RefCell::new(Store::new(Box::new(Local)));
    static DERIVED: RefCell<Derived> = const { RefCell::new(((0, Day::FIRST), Vec::new())) };
}

/// Rises with each write of this tab's.
pub static WRITES: Global<u32> = Global::new();
/// Whether `localStorage` has refused something that it should have.
pub static IS_FULL: Global<bool> = Global::new();
/// Whether a value was set aside since the page was loaded.
pub static HAS_SET_ASIDE: Global<bool> = Global::new();
/// Whether this tab has a result or a restore that is worth keeping.
pub static HAS_GAINED: Global<bool> = Global::new();
static REVISION: Global<u32> = Global::new();

/// Uses the store, then brings the signals up to date.
pub fn with_store<R>(action: impl FnOnce(&mut Store) -> R) -> R {
    fn erased(action: &mut dyn FnMut(&mut Store)) {
        STORE.with_borrow_mut(|store| {
            action(store);
            WRITES.set(store.writes());
            IS_FULL.set(store.is_full());
            if store.take_has_set_aside() {
                HAS_SET_ASIDE.set(true);
            }
        });
    }
    let (mut action, mut result) = (Some(action), None);
    erased(&mut |store| result = action.take().map(|action| action(store)));
    result.unwrap_throw()
}

/// A figure of this name that follows from the results and the date. It is worked out again only once
/// they have changed, since the results may be those of thirty years.
pub fn derived<T: Clone + 'static>(name: String, derive: impl FnOnce() -> T) -> T {
    let revision = (with_store(|store| store.revision()), untrack(time::today));
    let known = DERIVED.with_borrow_mut(|(of_revision, all)| {
        if std::mem::replace(of_revision, revision) != revision {
            all.clear();
        }
        let (_, figure) = all.iter().find(|(known, _)| *known == name)?;
        figure.downcast_ref().cloned()
    });
    known.unwrap_or_else(|| {
        let figure = derive();
        DERIVED.with_borrow_mut(|(_, all)| all.push((name, Box::new(figure.clone()))));
        figure
    })
}

/// The values that neither store has, as JSON, unless a panic came from inside the store.
pub fn memory_after_panic() -> Option<String> {
    let values = STORE.with(|store| Some(store.try_borrow().ok()?.only_in_memory()))?;
    serde_json::to_string(&values).ok()
}

/// Subscribes an effect to new results, a restore and what other tabs store.
pub fn track() {
    REVISION.get();
}

/// Tells the subscribers of [`track`].
pub fn announce_change() {
    REVISION.set(REVISION.get_untracked() + 1);
}

/// The same, for a new result or a restore.
pub fn announce_gain() {
    HAS_GAINED.set(true);
    announce_change();
}

/// Calls `changed` with the key, less the prefix, of each value of ours that another tab writes or
/// removes.
pub fn on_other_tab(changed: impl Fn(&str) + 'static) {
    listen(&window(), "storage", move |event: &StorageEvent| {
        if let Some(key) = event.key().unwrap_or_default().strip_prefix(PREFIX) {
            changed(key);
        }
    });
}
