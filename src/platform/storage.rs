//! The one [`Store`], over `localStorage` where the browser allows it.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use gloo_storage::{LocalStorage, Storage as _};
use leptos::prelude::window;
use play::{Backend, Outcome, PREFIX, Store, Unreadable};
use wasm_bindgen::prelude::*;
use web_sys::StorageEvent;

use super::{files, global::Global, scope::listen, time};

#[wasm_bindgen(js_namespace = deduce)]
extern "C" {
    /// Asks the browser not to clear the storage when it runs short.
    #[wasm_bindgen(js_name = persistStorage)]
    pub fn persist();
    /// Whether [`persist`] would put a question to the player.
    #[wasm_bindgen(js_name = persistingPrompts)]
    pub fn persisting_prompts() -> bool;
}

/// Other tabs' writes count as one change until they stop for so many milliseconds.
const QUIET: u32 = 150;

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
        forget_results_at(key);
        (self.0.as_ref()).is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    fn remove(&mut self, key: &str) {
        forget_results_at(key);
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
    /// The series that have been read, since home and the statistics read years of them at each visit.
    static RESULTS: RefCell<Vec<(String, Rc<[Outcome]>)>> = const { RefCell::new(Vec::new()) };
}

static HAS_UNSAVED: Global<bool> = Global::new();
static SET_ASIDE: Global<Option<Unreadable>> = Global::new();
static REVISION: Global<u32> = Global::new();
/// Whether this tab has a result or a restore that is worth keeping.
pub static HAS_GAINED: Global<bool> = Global::new();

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

/// The results of a series, in the order they finished.
pub fn results(series: &str) -> Rc<[Outcome]> {
    let known = RESULTS.with_borrow(|all| all.iter().find(|(name, _)| name == series).cloned());
    known.map_or_else(|| read_results(series), |(_, results)| results)
}

fn read_results(series: &str) -> Rc<[Outcome]> {
    let results: Rc<[Outcome]> = with_store(|store| store.results(series)).into();
    RESULTS.with_borrow_mut(|all| all.push((series.to_owned(), Rc::clone(&results))));
    results
}

fn forget_results_at(key: &str) {
    if key.contains("results:") {
        RESULTS.with_borrow_mut(|all| all.retain(|(series, _)| !key.contains(&**series)));
    }
}

/// The backup's text, with what is held in memory, unless the panic came from inside the store.
pub fn backup_after_panic() -> Option<String> {
    STORE.with(|store| Some(store.try_borrow().ok()?.backup().text()))
}

pub fn download_aside() {
    files::download_data(
        "set-aside",
        &with_store(|store| store.backup_of_aside()).text(),
    );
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

/// Removes all that Deduce has in `localStorage` and in memory.
pub fn reset() {
    with_store(Store::reset);
    SET_ASIDE.set(None);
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

/// Calls `changed` with the key, less the prefix, of each value of ours that another tab writes,
/// and whether it was removed.
pub fn on_other_tab(changed: impl Fn(&str, bool) + 'static) {
    listen(&window(), "storage", move |event: &StorageEvent| {
        if let Some(key) = event.key().unwrap_or_default().strip_prefix(PREFIX) {
            changed(key, event.new_value().is_none());
        }
    });
}

/// Merges what other tabs store with what this one holds, and redraws once they are done.
pub fn follow_other_tabs() {
    let writes = Rc::new(Cell::new(0_u32));
    on_other_tab(move |key, removed| {
        forget_results_at(key);
        // Only a reset removes these for good.
        match key.split_once(':').filter(|_| removed) {
            Some(("results", _)) => with_store(Store::forget),
            Some(("aside", _)) => SET_ASIDE.set(None),
            _ => {}
        }
        let (writes, this) = (Rc::clone(&writes), writes.get() + 1);
        writes.set(this);
        time::after(QUIET, move || {
            if writes.get() == this {
                with_store(Store::catch_up);
                announce_change();
            }
        });
    });
    // A page that comes back from the browser's cache has missed their writes.
    listen(&window(), "pagehide", |_: &web_sys::Event| {
        _ = RESULTS.take()
    });
}
