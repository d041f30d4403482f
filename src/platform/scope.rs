//! Listeners and tasks that end with the component that started them.
//!
//! A scope is a Leptos owner. Its signals go when it does, so nothing of it may run afterwards.

use std::{any::Any, pin::Pin, rc::Rc, task::Poll};

use futures_util::future::{abortable, poll_fn};
use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::*;
use send_wrapper::SendWrapper;
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget};

use super::crash;

/// Runs `action` when the scope ends, while its signals can still be read.
pub fn on_leave(action: impl FnOnce() + 'static) {
    let action = SendWrapper::new(Box::new(action) as Box<dyn FnOnce()>);
    on_cleanup(move || action.take()());
}

/// Holds a value until the scope ends.
pub fn keep(value: Box<dyn Any>) {
    on_leave(move || drop(value));
}

/// A listener for something that outlives the scope. It does nothing once the scope has ended.
pub fn while_it_lasts<T: 'static>(listener: impl Fn(&T) + 'static) -> Rc<dyn Fn(&T)> {
    let listener = Rc::new(listener);
    let weak = Rc::downgrade(&listener);
    keep(Box::new(listener));
    Rc::new(move |value| {
        if let Some(listener) = weak.upgrade() {
            listener(value);
        }
    })
}

/// Runs code in a scope for as long as that lasts, without keeping it alive.
#[derive(Clone)]
pub struct Scope(Option<leptos::reactive::owner::WeakOwner>);

impl Scope {
    pub const NONE: Self = Self(None);

    pub fn current() -> Self {
        Self(Owner::current().map(|owner| owner.downgrade()))
    }

    pub fn run(&self, action: &mut dyn FnMut()) {
        let owner = self.0.as_ref().and_then(|owner| owner.upgrade());
        if let Some(owner) = owner.filter(|_| !crash::has_failed()) {
            owner.with(|| untrack(action));
        }
    }
}

/// Listens on a target that no view owns, such as the window. The handler may prevent the default.
pub fn listen<E: JsCast>(
    target: &EventTarget,
    event: &'static str,
    handler: impl Fn(&E) + 'static,
) {
    let handler = move |event: &Event| handler(event.unchecked_ref());
    listen_boxed(target, event, Box::new(handler));
}

fn listen_boxed(target: &EventTarget, event: &'static str, handler: Box<dyn Fn(&Event)>) {
    let (scope, options) = (
        Scope::current(),
        EventListenerOptions::enable_prevent_default(),
    );
    let scoped = move |event: &Event| scope.run(&mut || handler(event));
    let listener = EventListener::new_with_options(target, event, options, scoped);
    keep(Box::new(listener));
}

/// Runs a future, and drops it if the scope ends first.
pub fn spawn(task: impl Future<Output = ()> + 'static) {
    spawn_boxed(Box::pin(task));
}

fn spawn_boxed(task: Pin<Box<dyn Future<Output = ()>>>) {
    let (mut task, handle) = abortable(task);
    on_cleanup(move || handle.abort());
    let scope = Scope::current();
    leptos::task::spawn_local(poll_fn(move |context| {
        let mut poll = Poll::Ready(());
        scope.run(&mut || poll = Pin::new(&mut task).poll(context).map(drop));
        poll
    }));
}

/// Runs `effect` now, and again whenever a signal that it read has changed. What one run starts
/// ends before the next.
pub fn watch(effect: impl FnMut() + 'static) {
    fn boxed(mut effect: Box<dyn FnMut()>) {
        keep(Box::new(RenderEffect::new(move |_| effect())));
    }
    boxed(Box::new(effect));
}
