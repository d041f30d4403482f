//! The address bar and the Back button. Back closes a layer first, such as a sheet or a review, and
//! then returns to the screen that the player came from.
//!
//! Each layer adds a history entry for Back to take. That entry stays when a button closes the layer,
//! because removing it takes an asynchronous `back()`, which would race with whatever that button
//! does next. Back then skips the entries that have nothing left to close.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::Event;

use super::{
    global::Global,
    scope::{listen, on_leave},
};

pub const HOME: &str = "#/";

#[wasm_bindgen(js_namespace = history)]
extern "C" {
    #[wasm_bindgen(js_name = pushState, catch)]
    fn push_state(state: &JsValue, title: &str, hash: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = replaceState, catch)]
    fn replace_state(state: &JsValue, title: &str, hash: &str) -> Result<(), JsValue>;
    fn go(steps: i32);
}

#[wasm_bindgen(js_namespace = deduce)]
extern "C" {
    #[wasm_bindgen(js_name = entriesBehind)]
    fn entries_behind() -> i32;
}

/// Where a history entry stands. It is stored as the entry's state.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Entry {
    /// How far its screen's own entry is above the first, which is home.
    screen: i32,
    /// How far it is above its screen's own entry.
    layers: i32,
}

impl Entry {
    fn next_screen(self) -> Self {
        Self {
            screen: self.screen + self.layers + 1,
            layers: 0,
        }
    }

    fn stored() -> Option<Self> {
        let state = window().history().ok()?.state().ok()?;
        let pair = state.dyn_ref::<js_sys::Array>()?;
        Some(Self {
            screen: pair.get(0).as_f64()? as i32,
            layers: pair.get(1).as_f64()? as i32,
        })
    }

    fn state(self) -> JsValue {
        js_sys::Array::of2(&self.screen.into(), &self.layers.into()).into()
    }
}

type Reopen = Box<dyn FnOnce()>;

/// Where the player was on a screen when they left it.
struct Left {
    screen: i32,
    address: String,
    scroll: f64,
    /// Opens the sheet that they left from.
    reopen: Option<Reopen>,
}

thread_local! {
    static ENTRY: Cell<Entry> = Cell::default();
    /// Whether the browser has yet to finish a `go`, so that `ENTRY` is no place to count from.
    static IS_TRAVELLING: Cell<bool> = Cell::default();
    static SHOWN: RefCell<String> = RefCell::default();
    /// How to close each open layer, the top one last.
    static LAYERS: RefCell<Vec<Rc<dyn Fn()>>> = RefCell::default();
    /// The screens that Back leads to, the nearest last, and the one that it has just led to.
    static LEFT: RefCell<Vec<Left>> = RefCell::default();
    static RETURNED_TO: RefCell<Option<Left>> = RefCell::default();
    static REOPEN: Cell<Option<Reopen>> = Cell::default();
}

static VISITS: Global<u32> = Global::new();

/// Follows the browser's history.
pub fn follow() {
    let hash = location_hash();
    match Entry::stored() {
        Some(entry) => ENTRY.set(entry),
        None => {
            // Back from a link that was opened directly leads home.
            replace_entry(Entry::default(), HOME);
            if hash != HOME {
                push_entry(ENTRY.get().next_screen(), &hash);
            }
        }
    }
    SHOWN.set(hash);
    for event in ["popstate", "hashchange"] {
        listen(&window(), event, |_: &Event| arrive());
    }
}

fn arrive() {
    IS_TRAVELLING.set(false);
    let (hash, was) = (location_hash(), ENTRY.get());
    let Some(entry) = Entry::stored() else {
        // A plain link, or an address that was typed.
        replace_entry(was.next_screen(), &hash);
        return refresh();
    };
    ENTRY.set(entry);
    if entry.screen != was.screen || (entry == was && hash != current()) {
        RETURNED_TO.set(LEFT.with_borrow_mut(|left| {
            left.retain(|it| it.screen <= entry.screen);
            left.pop_if(|it| it.screen == entry.screen)
        }));
        return refresh();
    }
    // The screen may have been renamed since this entry was left.
    rename(&current());
    if entry.layers < was.layers {
        match LAYERS.with_borrow_mut(Vec::pop) {
            Some(close) => close(),
            None => go(-entry.layers - 1),
        }
    }
}

fn location_hash() -> String {
    let hash = window().location().hash().unwrap_or_default();
    if hash.len() < 2 { HOME.into() } else { hash }
}

// Safari refuses changes that come too fast, and the page still works without them.
fn push_entry(entry: Entry, hash: &str) {
    if push_state(&entry.state(), "", hash).is_ok() {
        ENTRY.set(entry);
    }
}

fn replace_entry(entry: Entry, hash: &str) {
    ENTRY.set(entry);
    let _ = replace_state(&entry.state(), "", hash);
}

/// The address on screen.
pub fn current() -> String {
    SHOWN.with_borrow(String::clone)
}

/// Counts visits. Reading it in an effect subscribes to them.
pub fn visits() -> u32 {
    VISITS.get()
}

/// Builds the screen again from its address.
pub fn refresh() {
    show(location_hash());
}

fn show(hash: String) {
    IS_TRAVELLING.set(false);
    SHOWN.set(hash);
    VISITS.set(VISITS.get_untracked() + 1);
}

/// Goes to an address such as `#/stats`.
pub fn visit(hash: &str) {
    let (entry, reopen) = (ENTRY.get(), REOPEN.take());
    if hash == HOME {
        return return_to(0);
    }
    LEFT.with_borrow_mut(|left| {
        left.retain(|it| it.screen < entry.screen);
        // A sheet is opened again only on the way straight back.
        left.iter_mut().for_each(|it| it.reopen = None);
        let (screen, scroll) = (entry.screen, window().scroll_y().unwrap_or_default());
        left.push(Left {
            screen,
            address: current(),
            scroll,
            reopen,
        });
    });
    match entry.layers {
        _ if hash == current() => {}
        0 => push_entry(entry.next_screen(), hash),
        // The new screen takes the top layer's entry.
        layers => {
            let screen = entry.screen + layers;
            replace_entry(Entry { screen, layers: 0 }, hash);
        }
    }
    show(hash.to_owned());
}

/// Lets Back from the next visit open a sheet again.
pub fn reopen_on_return(reopen: impl FnOnce() + 'static) {
    REOPEN.set(Some(Box::new(reopen)));
}

/// The address of the screen that Back leads to, if this tab has shown it since it was loaded.
pub fn previous() -> Option<String> {
    let screen = ENTRY.get().screen;
    LEFT.with_borrow(|left| Some(left.iter().rfind(|it| it.screen < screen)?.address.clone()))
}

/// Whether Back has led to the screen that is being built.
pub fn is_return() -> bool {
    RETURNED_TO.with_borrow(Option::is_some)
}

/// Shows a screen that has just been built from its top, or where the player left it.
pub fn restore_position() {
    let left = RETURNED_TO.take();
    window().scroll_to_with_x_and_y(0.0, left.as_ref().map_or(0.0, |it| it.scroll));
    if let Some(reopen) = left.and_then(|it| it.reopen) {
        reopen();
    }
}

/// Goes to an address that takes this screen's place, so that Back does not return here.
pub fn redirect(hash: &str) {
    replace_entry(ENTRY.get(), hash);
    show(hash.to_owned());
}

/// Changes the address of the screen, and leaves the screen as it is.
pub fn rename(hash: &str) {
    replace_entry(ENTRY.get(), hash);
    SHOWN.set(location_hash());
}

pub fn came_from_home() -> bool {
    ENTRY.get().screen <= 1
}

/// Returns to the screen that the player came from.
pub fn back() {
    return_to((ENTRY.get().screen - 1).max(0));
}

fn return_to(depth: i32) {
    let entry = ENTRY.get();
    let steps = entry.screen + entry.layers - depth;
    // Browsers keep only the last 50 entries.
    if entry.screen > depth && steps <= entries_behind() {
        // Going twice, as for a double tap, would leave the app.
        if !IS_TRAVELLING.replace(true) {
            go(-steps);
        }
    } else {
        replace_entry(Entry::default(), HOME);
        refresh();
    }
}

/// Lets Back call `close`, until the present scope ends.
pub fn add_layer(close: impl Fn() + 'static) {
    add_shared_layer(Rc::new(close));
}

fn add_shared_layer(close: Rc<dyn Fn()>) {
    let open = LAYERS.with_borrow_mut(|layers| {
        layers.push(Rc::clone(&close));
        layers.len() as i32
    });
    let entry = ENTRY.get();
    if open > entry.layers {
        let layers = entry.layers + 1;
        push_entry(Entry { layers, ..entry }, &current());
    }
    on_leave(move || LAYERS.with_borrow_mut(|all| all.retain(|layer| !Rc::ptr_eq(layer, &close))));
}

/// The whole link to an address, for sharing.
pub fn link_to(hash: &str) -> String {
    let location = window().location();
    let (origin, path) = (location.origin(), location.pathname());
    [&origin.unwrap_or_default(), &path.unwrap_or_default(), hash].concat()
}
