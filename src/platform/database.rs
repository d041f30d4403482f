//! IndexedDB, and the [`Device`] that all long work on the data runs on.

use std::cell::Cell;

use js_sys::{Array, Promise};
use leptos::prelude::untrack;
use play::Day;
use store::{Change, Database, Device, Row, Rules, Step, Store, Unavailable, Values, Written};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::{global::Global, loading::Loading, storage::with_store, time};

#[wasm_bindgen(js_namespace = deduce)]
extern "C" {
    /// Calls a function of `public/js/database.js`.
    #[wasm_bindgen(js_name = useDatabase)]
    fn use_database(function: &str, database: &str, argument: Array) -> Promise;
    #[wasm_bindgen(js_name = nextTask)]
    fn next_task() -> Promise;
}

/// How long work may keep the page waiting, in milliseconds.
const TURN: u64 = 20;

/// The step that long work is at, and its percentage if that is known.
pub static PROGRESS: Global<Option<(Step, Option<usize>)>> = Global::new();

/// Loads the rules of the game of a name.
pub type LoadRules = fn(&str) -> Loading<Option<Rules>>;

/// This browser, for one piece of work.
pub struct Browser {
    today: Day,
    turn_began: Cell<u64>,
    load_rules: Option<LoadRules>,
}

impl Browser {
    /// For work that takes in no games from elsewhere.
    pub fn new() -> Self {
        Self {
            today: untrack(time::today),
            turn_began: Cell::new(time::now()),
            load_rules: None,
        }
    }

    pub fn with_rules(load_rules: LoadRules) -> Self {
        Self {
            load_rules: Some(load_rules),
            ..Self::new()
        }
    }

    async fn call(
        &self,
        function: &str,
        on: Database,
        argument: Array,
    ) -> Result<JsValue, Unavailable> {
        let answer = JsFuture::from(use_database(function, on.0, argument)).await;
        self.turn_began.set(time::now());
        answer.map_err(|_| Unavailable)
    }

    async fn list(
        &self,
        function: &str,
        on: Database,
        argument: Array,
    ) -> Result<Vec<JsValue>, Unavailable> {
        let list: Array = self.call(function, on, argument).await?.unchecked_into();
        Ok(list.to_vec())
    }

    /// How many games the database has.
    pub async fn count_games(&self) -> Result<usize, Unavailable> {
        let count = self.call("count", Database::OURS, Array::of1(&store::GAME.into()));
        Ok(count.await?.as_f64().unwrap_or_default() as usize)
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

    async fn rules(&self, game: &str) -> Result<Option<Rules>, Unavailable> {
        let load = self.load_rules.ok_or(Unavailable)?;
        load(game).await.map_err(|_| Unavailable)
    }

    async fn read(&self, from: Database, keys: &[String]) -> Result<Vec<Option<Row>>, Unavailable> {
        let list = (self.list("read", from, keys.iter().map(JsValue::from).collect())).await?;
        let row = |[text, is_in_use]: &[JsValue; 2]| {
            let (text, is_in_use) = (text.as_string()?, is_in_use.is_truthy());
            Some(Row { text, is_in_use })
        };
        Ok(list.as_chunks().0.iter().map(row).collect())
    }

    async fn scan(&self, from: Database, kind: &str, after: &str) -> Result<Values, Unavailable> {
        let list = (self.list("scan", from, Array::of2(&kind.into(), &after.into()))).await?;
        let value = |[key, text]: &[JsValue; 2]| Some((key.as_string()?, text.as_string()?));
        Ok(list.as_chunks().0.iter().filter_map(value).collect())
    }

    async fn keys_in_use(&self) -> Result<Vec<String>, Unavailable> {
        let keys = self.list("keysInUse", Database::OURS, Array::new()).await?;
        Ok(keys.iter().filter_map(JsValue::as_string).collect())
    }

    async fn write(&self, to: Database, changes: &[Change]) -> Result<Written, Unavailable> {
        let change = |Change { key, expected, row }: &Change| {
            let text = row.as_ref().map(|row| &*row.text);
            let is_in_use = row.as_ref().is_some_and(|row| row.is_in_use);
            Array::of4(
                &key.into(),
                &expected.as_deref().into(),
                &text.into(),
                &is_in_use.into(),
            )
        };
        match (self
            .call("write", to, changes.iter().map(change).collect())
            .await?)
            .is_truthy()
        {
            true => Ok(Written::All),
            false => Ok(Written::Overtaken),
        }
    }

    async fn clear(&self, database: Database) -> Result<(), Unavailable> {
        self.call("clear", database, Array::new()).await.map(drop)
    }

    async fn pause(&self) {
        if time::now() - self.turn_began.get() >= TURN {
            let _ = JsFuture::from(next_task()).await;
            self.turn_began.set(time::now());
        }
    }

    fn report(&self, step: Step, done: usize, total: usize) {
        PROGRESS.set(Some((step, (100 * done).checked_div(total))));
    }
}
