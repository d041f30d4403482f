//! The address bar and the Back button: Back closes an open sheet first, then goes home.
//!
//! Each history entry holds its depth above the home entry, so that home is one jump from anywhere.
//! A sheet adds an entry, which stays after the sheet is closed by a button: removing it takes an
//! asynchronous `back()`, which would race with whatever that button does next.

use std::cell::{Cell, RefCell};

use leptos::prelude::window;
use wasm_bindgen::prelude::*;

use super::scope::{Global, listen};

const HOME: &str = "#/";

#[wasm_bindgen(js_namespace = history)]
extern "C" {
    #[wasm_bindgen(js_name = pushState, catch)]
    fn push_state(depth: i32, title: &str, hash: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = replaceState, catch)]
    fn replace_state(depth: i32, title: &str, hash: &str) -> Result<(), JsValue>;
    fn go(steps: i32);
}

thread_local! {
    static DEPTH: Cell<i32> = const { Cell::new(0) };
    static SHOWN: RefCell<String> = const { RefCell::new(String::new()) };
    /// Whether the present entry was added by a sheet.
    static ON_SHEET_ENTRY: Cell<bool> = const { Cell::new(false) };
    static VISIT: Global<u64> = Global::default();
}

/// Follows the browser's history. `close_sheet` says whether there was one to close.
pub fn follow(close_sheet: fn() -> bool) {
    let hash = location_hash();
    match stored_depth() {
        Some(depth) => DEPTH.set(depth),
        None => {
            enter(0, HOME, false);
            if hash != HOME {
                enter(1, &hash, true);
            }
        }
    }
    SHOWN.set(hash);
    listen(&window(), "popstate hashchange", move |_| {
        let (hash, was) = (location_hash(), DEPTH.get());
        let same_page = SHOWN.with_borrow(|shown| *shown == hash);
        let Some(depth) = stored_depth() else {
            // A link, or an address that was typed.
            enter(if hash == HOME { 0 } else { was + 1 }, &hash, false);
            if !same_page {
                refresh();
            }
            return;
        };
        if depth == was && same_page {
            return;
        }
        DEPTH.set(depth);
        let left_sheet_entry = ON_SHEET_ENTRY.replace(false);
        if depth < was && close_sheet() {
            // The page may have been renamed while the sheet was open.
            rename(&current());
        } else if depth < was && depth > 0 {
            go_home();
        } else if !same_page {
            refresh();
        } else if depth < was && left_sheet_entry {
            go(-1);
        }
    });
}

fn stored_depth() -> Option<i32> {
    let state = window().history().ok()?.state().ok()?;
    state.as_f64().map(|depth| depth as i32)
}

fn location_hash() -> String {
    let hash = window().location().hash().unwrap_or_default();
    if hash.len() < 2 {
        HOME.to_owned()
    } else {
        hash
    }
}

fn enter(depth: i32, hash: &str, is_new: bool) {
    DEPTH.set(depth);
    ON_SHEET_ENTRY.set(false);
    // Safari refuses these when they come too fast, and the page still works without them.
    let _ = if is_new {
        push_state(depth, "", hash)
    } else {
        replace_state(depth, "", hash)
    };
}

/// The address to show. Reading it in a `watch` subscribes to every visit.
pub fn current() -> String {
    VISIT.with(Global::get);
    SHOWN.with_borrow(String::clone)
}

/// Builds the page again from its address.
pub fn refresh() {
    SHOWN.set(location_hash());
    VISIT.with(|visit| visit.set(super::random()));
}

/// Goes to an address such as `#/sudoku`.
pub fn visit(hash: &str) {
    if hash == HOME {
        return go_home();
    }
    enter(DEPTH.get().max(1), hash, DEPTH.get() == 0);
    refresh();
}

/// Changes the address of the page on screen, and leaves the page as it is.
pub fn rename(hash: &str) {
    let _ = replace_state(DEPTH.get(), "", hash);
    SHOWN.set(location_hash());
}

fn go_home() {
    let kept = window().history().and_then(|history| history.length());
    // Browsers keep only the last 50 entries.
    if (1..kept.unwrap_or(0) as i32).contains(&DEPTH.get()) {
        go(-DEPTH.get());
    } else {
        enter(0, HOME, false);
        refresh();
    }
}

/// Gives Back a step with which to close a sheet.
pub fn add_sheet_entry() {
    if !ON_SHEET_ENTRY.get() {
        enter(DEPTH.get() + 1, &location_hash(), true);
        ON_SHEET_ENTRY.set(true);
    }
}

/// The whole link to an address, for sharing.
pub fn link_to(hash: &str) -> String {
    let location = window().location();
    let (origin, path) = (location.origin(), location.pathname());
    [&origin.unwrap_or_default(), &path.unwrap_or_default(), hash].concat()
}
