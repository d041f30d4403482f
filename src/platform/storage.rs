//! The one [`Store`], over `localStorage` where the browser allows it.

use std::cell::RefCell;

use gloo_storage::{LocalStorage, Storage as _};
use leptos::prelude::window;
use play::{Backend, PREFIX, Store, Unreadable};
use wasm_bindgen::prelude::*;
use web_sys::StorageEvent;

use super::{global::Global, scope::listen};

#[wasm_bindgen(js_namespace = deduce)]
extern "C" {
    #[wasm_bindgen(js_name = persistStorage)]
    fn persist_storage();
}

/// `None` where site data is blocked or missing: the store then holds everything in memory.
struct Local(Option<web_sys::Storage>);

impl Local {
    fn open() -> Self {
        // `gloo_storage` throws where site data is blocked, so ask first.
        let allowed = matches!(window().local_storage(), Ok(Some(_)));
        Self(allowed.then(LocalStorage::raw))
    }
}

impl Backend for Local {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        (self.0.as_ref()).is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    fn remove(&mut self, key: &str) {
        if let Some(storage) = &self.0 {
            let _ = storage.remove_item(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else {
            return Vec::new();
        };
        let keys = js_sys::Object::keys::<JsValue>(storage);
        keys.iter().filter_map(|key| key.as_string()).collect()
    }
}

/// Why what the player does is not being kept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    Blocked,
    Full,
}

thread_local! {
    static STORE: RefCell<Store> = RefCell::new(Store::new(Box::new(Local::open())));
    static IS_BLOCKED: bool = Local::open().0.is_none();
    static PERSISTENT: () = persist_storage();
}

static HAS_UNSAVED: Global<bool> = Global::new();
static SET_ASIDE: Global<Option<Unreadable>> = Global::new();
static REVISION: Global<u32> = Global::new();

/// Uses the store, then brings the notices up to date.
pub fn with_store<R>(action: impl FnOnce(&mut Store) -> R) -> R {
    fn erased(action: &mut dyn FnMut(&mut Store)) {
        STORE.with_borrow_mut(|store| {
            action(store);
            HAS_UNSAVED.set(store.has_unsaved());
            if let Some(why) = store.take_newly_aside() {
                SET_ASIDE.set(Some(why));
            }
        });
    }
    let (mut action, mut result) = (Some(action), None);
    erased(&mut |store| result = action.take().map(|action| action(store)));
    result.unwrap_throw()
}

/// The backup's text, with what is held in memory, unless the panic came from inside the store.
pub fn backup_after_panic() -> Option<String> {
    STORE.with(|store| Some(store.try_borrow().ok()?.backup().text()))
}

pub fn fault() -> Option<Fault> {
    if IS_BLOCKED.with(|blocked| *blocked) {
        return Some(Fault::Blocked);
    }
    HAS_UNSAVED.get().then_some(Fault::Full)
}

/// Why a value was set aside since the page was loaded, if one was.
pub fn set_aside() -> Option<Unreadable> {
    SET_ASIDE.get()
}

/// Asks for persistent storage, the first time that there is something to keep.
pub fn ask_to_persist() {
    PERSISTENT.with(|()| ());
}

/// Subscribes an effect to new results, a restore and what other tabs store.
pub fn track() {
    REVISION.get();
}

/// Tells the subscribers of [`track`].
pub fn announce_change() {
    REVISION.set(REVISION.get_untracked() + 1);
}

/// Calls `changed` with the key, less the prefix, of each value of ours that another tab writes,
/// and whether it was removed.
pub fn on_other_tab(changed: impl Fn(&str, bool) + 'static) {
    listen(&window(), "storage", move |event: &StorageEvent| {
        if let Some(key) = event.key().unwrap_or_default().strip_prefix(PREFIX) {
            changed(key, event.new_value().is_none());
        }
    });
}

/// Keeps the log whole when two tabs write to it at once.
pub fn follow_other_tabs() {
    on_other_tab(|key, removed| {
        if key.starts_with("results:") {
            with_store(if removed {
                Store::forget
            } else {
                Store::mend_results
            });
        }
        announce_change();
    });
}
