//! The archive in IndexedDB, and the [`Device`] that long work on the data runs on.

use std::cell::{Cell, RefCell};

use js_sys::{Array, Promise};
use leptos::prelude::untrack;
use midend::data::{Device, Step, Values, archive};
use play::{Day, Slot, Store, stored::Refused};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::{global::Global, scope::on_leave, storage::with_store, time};

#[wasm_bindgen(js_namespace = deduce)]
extern "C" {
    /// Calls a function of `public/js/archive.js`.
    #[wasm_bindgen(js_name = useArchive)]
    fn use_archive(function: &str, argument: Array) -> Promise;
    #[wasm_bindgen(js_name = nextTask)]
    fn next_task() -> Promise;
}

/// How long work may keep the page waiting, in milliseconds.
const TURN: u64 = 30;

/// The step that long work is at, how much of it is done, and its total if that is known.
pub static PROGRESS: Global<Option<(Step, usize, usize)>> = Global::new();

thread_local! {
    static ON_SCREEN: RefCell<Option<Slot>> = const { RefCell::new(None) };
}

/// This browser, for one piece of work.
pub struct Browser {
    today: Day,
    turn_began: Cell<u64>,
}

impl Browser {
    pub fn new() -> Self {
        Self {
            today: untrack(time::today),
            turn_began: Cell::new(time::now()),
        }
    }

    async fn call(&self, function: &str, argument: Array) -> Option<JsValue> {
        let answer = JsFuture::from(use_archive(function, argument)).await;
        self.turn_began.set(time::now());
        answer.ok()
    }

    async fn texts(&self, function: &str, argument: Array) -> Option<Vec<Option<String>>> {
        let texts: Array = self.call(function, argument).await?.unchecked_into();
        Some(texts.iter().map(|text| text.as_string()).collect())
    }

    /// Empties the archive, and says whether that worked.
    pub async fn clear_archive(&self) -> bool {
        self.call("clear", Array::new()).await.is_some()
    }
}

impl Device for Browser {
    fn store<R>(&self, action: impl FnOnce(&mut Store) -> R) -> R {
        with_store(action)
    }

    fn today(&self) -> Day {
        self.today
    }

    fn wall(&self) -> u64 {
        time::wall()
    }

    async fn read(&self, keys: &[String]) -> Option<Vec<Option<String>>> {
        (self.texts("read", keys.iter().map(JsValue::from).collect())).await
    }

    async fn read_page(&self, kind: &str, after: &str) -> Option<Values> {
        let range = Array::of2(&kind.into(), &after.into());
        let mut texts = self.texts("readPage", range).await?.into_iter();
        let pair = || Some((texts.next()??, texts.next()?.unwrap_or_default()));
        Some(std::iter::from_fn(pair).collect())
    }

    async fn write(
        &self,
        checks: &[(&str, Option<&str>)],
        writes: &[(&str, Option<&str>)],
    ) -> Result<(), Refused> {
        let pair = |&(key, text): &(&str, Option<&str>)| Array::of2(&key.into(), &text.into());
        let [checks, writes] =
            [checks, writes].map(|list| list.iter().map(pair).collect::<Array>());
        match self.call("write", Array::of2(&checks, &writes)).await {
            Some(written) if written.is_truthy() => Ok(()),
            Some(_) => Err(Refused::Changed),
            None => Err(Refused::Full),
        }
    }

    async fn pause(&self, step: Step, done: usize, total: usize) {
        let is_due = time::now() - self.turn_began.get() >= TURN;
        if is_due || (done > 0 && done.is_multiple_of(100)) {
            PROGRESS.set(Some((step, done, total)));
        }
        if is_due {
            let _ = JsFuture::from(next_task()).await;
            self.turn_began.set(time::now());
        }
    }
}

/// Brings a slot's game back from the archive if it is there, and says whether the slot has one.
pub async fn recall(slot: Slot) -> bool {
    archive::recall(&Browser::new(), &slot).await
}

/// Keeps a slot's game out of the archive until the present scope ends.
pub fn keep_out(slot: Slot) {
    ON_SCREEN.set(Some(slot.clone()));
    on_leave(move || _ = ON_SCREEN.with_borrow_mut(|open| open.take_if(|open| *open == slot)));
}

pub fn is_on_screen(slot: &Slot) -> bool {
    ON_SCREEN.with_borrow(|open| open.as_ref() == Some(slot))
}
