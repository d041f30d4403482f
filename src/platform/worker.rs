//! Generating and solving, off the page's thread.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::{scope::on_leave, time};

/// An unwanted job that is younger than this is left to finish, which is quicker than a restart.
const PATIENCE_MILLIS: u64 = 300;

#[wasm_bindgen(js_namespace = deduce)]
extern "C" {
    #[derive(Clone)]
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
        let engine = Engine::new(name);
        let worker = Self(StoredValue::new_local(engine.clone()));
        on_leave(move || {
            engine.cancel();
            engine.stop();
        });
        worker
    }

    pub fn warm_up(self) {
        self.0.with_value(Engine::start);
    }

    /// Queues a job, and gives its reply. A worker that dies is restarted once for it; if that fails
    /// too, there is no reply. Dropping the future cancels the job.
    pub async fn ask(self, job: Vec<u8>) -> Option<Vec<u8>> {
        let mut waiting = Waiting(self.0.try_get_value()?, Some(time::now()));
        let reply = loop {
            match JsFuture::from(waiting.0.ask(&job)).await {
                // The worker was restarted to be rid of another job.
                Ok(reply) if reply.is_undefined() => self.0.try_with_value(|_| ())?,
                reply => break reply,
            }
        };
        waiting.1 = None;
        Some(reply.ok()?.unchecked_into::<js_sys::Uint8Array>().to_vec())
    }
}

/// An engine, and since when a reply has been awaited from it.
struct Waiting(Engine, Option<u64>);

impl Drop for Waiting {
    fn drop(&mut self) {
        if self
            .1
            .is_some_and(|since| time::now() - since > PATIENCE_MILLIS)
        {
            self.0.cancel();
        }
    }
}
