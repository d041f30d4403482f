//! Callbacks that end with the part of the page that made them.
//!
//! A scope is a Leptos owner: the running [`watch`], or the one in which a callback was made.
//! When it is rebuilt or dropped its signals go, so nothing of it may run any more.

use std::{any::Any, cell::Cell, rc::Rc};

use js_sys::Promise;
use leptos::prelude::*;
use send_wrapper::SendWrapper;
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget};

use super::crash;

/// A closure of any type. As `dyn Fn`, each of the page's hundreds would also need a `call_once`.
pub trait Callback<A> {
    fn run(&self, argument: A);
}

impl<A, F: Fn(A)> Callback<A> for F {
    fn run(&self, argument: A) {
        self(argument);
    }
}

/// Runs `effect` now, and again whenever a signal that it read has changed.
pub fn watch(effect: impl FnMut() + 'static) {
    fn erased(mut effect: Box<dyn FnMut()>) {
        keep(Box::new(RenderEffect::new(move |_| {
            if !crash::has_failed() {
                effect();
            }
        })));
    }
    erased(Box::new(effect));
}

/// Runs `action` when the scope ends, while its signals can still be read.
pub fn on_leave(action: impl FnOnce() + 'static) {
    fn erased(action: Box<dyn FnOnce()>) {
        let action = SendWrapper::new(action);
        on_cleanup(move || action.take()());
    }
    erased(Box::new(action));
}

/// Holds a value until the scope ends.
pub fn keep(value: Box<dyn Any>) {
    on_leave(move || drop(value));
}

/// Wraps a callback so that it runs in the present scope, and never after that has ended.
fn scoped(callback: Box<dyn Callback<JsValue>>) -> Box<dyn Fn(JsValue)> {
    let owner = Owner::current().map(|owner| owner.downgrade());
    let alive = Rc::new(Cell::new(true));
    let ended = Rc::clone(&alive);
    on_leave(move || ended.set(false));
    Box::new(move |value| {
        let owner = owner.as_ref().and_then(|owner| owner.upgrade());
        if let Some(owner) = owner.filter(|_| alive.get() && !crash::has_failed()) {
            owner.with(|| untrack(|| callback.run(value)));
        }
    })
}

/// A JavaScript function that is garbage collected, and does nothing once the scope has ended.
pub fn function(callback: impl Fn(JsValue) + 'static) -> js_sys::Function {
    fn erased(callback: Box<dyn Callback<JsValue>>) -> js_sys::Function {
        Closure::wrap(scoped(callback))
            .into_js_value()
            .unchecked_into()
    }
    erased(Box::new(callback))
}

/// Listens for each of the events named in `events`, with spaces between.
pub fn listen(target: &EventTarget, events: &'static str, handler: impl Fn(Event) + 'static) {
    fn erased(target: EventTarget, events: &'static str, handler: js_sys::Function) {
        for event in events.split(' ') {
            let _ = target.add_event_listener_with_callback(event, &handler);
        }
        on_leave(move || {
            for event in events.split(' ') {
                let _ = target.remove_event_listener_with_callback(event, &handler);
            }
        });
    }
    let handler = function(move |event| handler(event.unchecked_into()));
    erased(target.clone(), events, handler);
}

#[wasm_bindgen]
extern "C" {
    type Thenable;
    #[wasm_bindgen(method)]
    fn then(this: &Thenable, fulfilled: &js_sys::Function, rejected: &js_sys::Function);
}

/// Calls `done` with a promise's value, or `None` if it is rejected.
pub fn when(promise: Promise, done: impl Fn(Option<JsValue>) + 'static) {
    fn erased(promise: Promise, done: Rc<dyn Callback<Option<JsValue>>>) {
        let failed = Rc::clone(&done);
        let fulfilled = function(move |value| done.run(Some(value)));
        (promise.unchecked_ref::<Thenable>())
            .then(&fulfilled, &function(move |_| failed.run(None)));
    }
    erased(promise, Rc::new(done));
}

/// A small value of the whole app's, which outlives every page. Reading it in a [`watch`] subscribes.
#[derive(Default)]
pub struct Global<T: Copy> {
    value: Cell<T>,
    changed: ArcTrigger,
}

impl<T: Copy + PartialEq> Global<T> {
    pub fn get(&self) -> T {
        self.changed.track();
        self.value.get()
    }

    pub fn set(&self, value: T) {
        if self.value.replace(value) != value {
            self.changed.notify();
        }
    }
}

/// A number derived from signals, whose readers run again only when it changes.
pub fn steady(derive: impl Fn() -> usize + 'static) -> RwSignal<usize> {
    fn erased(derive: Box<dyn Fn() -> usize>) -> RwSignal<usize> {
        let signal = RwSignal::new(0);
        watch(move || {
            let value = derive();
            if signal.get_untracked() != value {
                signal.set(value);
            }
        });
        signal
    }
    erased(Box::new(derive))
}
