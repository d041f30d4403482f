//! Generating and solving, off the page's thread.

use leptos::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;

use super::scope::{Callback, on_leave, when};

#[wasm_bindgen(js_namespace = deduce)]
extern "C" {
    type Engine;
    #[wasm_bindgen(constructor)]
    fn new(name: &str) -> Engine;
    #[wasm_bindgen(method)]
    fn ask(this: &Engine, job: &[u8]) -> js_sys::Promise;
    #[wasm_bindgen(method)]
    fn start(this: &Engine);
    #[wasm_bindgen(method)]
    fn cancel(this: &Engine);
    #[wasm_bindgen(method)]
    fn stop(this: &Engine);
}

/// One of the binaries of `crates/worker`, which lives as long as the scope that made it.
#[derive(Clone, Copy)]
pub struct Worker(StoredValue<Engine, LocalStorage>);

impl Worker {
    /// Nothing is fetched before [`Worker::warm_up`] or the first job.
    pub fn new(name: &str) -> Self {
        let worker = Self(StoredValue::new_local(Engine::new(name)));
        on_leave(move || {
            worker.cancel();
            worker.0.with_value(Engine::stop);
        });
        worker
    }

    pub fn warm_up(self) {
        self.0.with_value(Engine::start);
    }

    /// Queues a job. A worker that dies is restarted once for it; if that fails too, `done` gets
    /// `None`. `done` is not called for a job that is cancelled, or after its scope has ended.
    pub fn ask<Reply: DeserializeOwned>(
        self,
        job: &impl Serialize,
        done: impl Fn(Option<Reply>) + 'static,
    ) {
        let decode = move |bytes: Vec<u8>| done(postcard::from_bytes(&bytes).ok());
        self.ask_bytes(
            &postcard::to_allocvec(job).unwrap_or_default(),
            Box::new(decode),
        );
    }

    fn ask_bytes(self, job: &[u8], done: Box<dyn Callback<Vec<u8>>>) {
        when(
            self.0.with_value(|engine| engine.ask(job)),
            move |reply| match reply {
                Some(cancelled) if cancelled.is_undefined() => {}
                Some(bytes) => done.run(bytes.unchecked_into::<js_sys::Uint8Array>().to_vec()),
                None => done.run(Vec::new()),
            },
        );
    }

    /// Drops every job that has been asked for, and interrupts the one that is running.
    pub fn cancel(self) {
        self.0.with_value(Engine::cancel);
    }
}
