//! When the two stores, and the tabs, are brought into step.

use std::{cell::Cell, pin::pin, rc::Rc};

use futures_util::future::select;
use leptos::prelude::*;
use store::{Device, Id, Report, Store, Unavailable, sync};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, StorageEvent};

use super::{
    database::Browser,
    global::Global,
    loading::{Loading, on_demand},
    scope::{listen, spawn, watch},
    settings,
    storage::{self, HAS_SET_ASIDE, IS_FULL, WRITES, with_store},
    time,
};

/// A write goes to the database after so many milliseconds, which leaves its move's frame alone.
const FLUSH_DELAY: u32 = 80;
/// The results are compared so long after the start, unless `localStorage` has none to go on.
const FULL_SYNC_DELAY: u32 = 2000;
/// Other tabs' writes count as one change until they stop for so long.
const QUIET: u32 = 150;
/// How long a new game waits for a database that may have one for its place.
const PATIENCE: u32 = 1500;

/// Whether the database failed when it was last used.
pub static IS_DATABASE_BEHIND: Global<bool> = Global::new();
pub static MIGRATION: Global<Migration> = Global::new();
static HAS_STARTED: Global<bool> = Global::new();

/// How the taking in of what earlier releases stored stands.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Migration {
    /// It is not yet known whether there is an archive.
    #[default]
    Looking,
    /// No screen can show before this is done.
    Keys,
    Archive,
    Done,
    Failed,
}

thread_local! {
    static IS_FLUSHING: Cell<bool> = const { Cell::new(false) };
    static MAY_CLOSE: Cell<bool> = const { Cell::new(false) };
}

pub fn follow() {
    let is_new = with_store(Store::is_new);
    spawn(async move {
        if !is_new {
            sync(Part::Games).await;
            HAS_STARTED.set(true);
            time::sleep(FULL_SYNC_DELAY).await;
            sync(Part::All).await;
        } else if Browser::new().keys_in_use().await != Ok(Vec::new()) {
            sync(Part::All).await;
        }
        HAS_STARTED.set(true);
    });
    watch(|| {
        WRITES.get();
        flush();
    });
    follow_other_tabs();
    listen(&window(), "pagehide", |_: &Event| {
        with_store(Store::catch_up)
    });
    listen(&window(), "beforeunload", |event: &Event| {
        if would_lose_something() && !MAY_CLOSE.get() {
            event.prevent_default();
        }
    });
}

#[derive(Clone, Copy)]
enum Part {
    Written,
    Games,
    All,
}

/// A first screen can do without this code, so it loads on demand.
async fn sync(part: Part) {
    let load = on_demand!(syncing, fn(Part) -> Loading<Report>, |part| {
        Box::pin(async move {
            let browser = Browser::new();
            Ok(match part {
                Part::Written => sync::flush(&browser).await,
                Part::Games => sync::games(&browser).await,
                Part::All => sync::all(&browser).await,
            })
        })
    });
    let Ok(report) = async { load().await?(part).await }.await else {
        return IS_DATABASE_BEHIND.set(true);
    };
    IS_DATABASE_BEHIND.set(report.is_database_behind);
    if report.has_changed_store {
        settings::reload();
        storage::announce_change();
    }
}

/// Gives the database what has been written, and goes on for as long as more is.
fn flush() {
    if with_store(|store| store.unsynced().next().is_none()) || IS_FLUSHING.replace(true) {
        return;
    }
    spawn_local(async {
        let mut flushed = None;
        while flushed != Some(WRITES.get_untracked()) {
            if !IS_FULL.get_untracked() {
                time::sleep(FLUSH_DELAY).await;
            }
            flushed = Some(WRITES.get_untracked());
            sync(Part::Written).await;
        }
        IS_FLUSHING.set(false);
    });
}

fn follow_other_tabs() {
    let (writes, resets) = (Rc::new(Cell::new(0_u32)), Cell::new(0));
    storage::on_other_tab(move |key| {
        with_store(|store| store.refresh(Some(key)));
        if key.strip_prefix(store::MAP) == Some(store::SETTINGS) {
            settings::reload();
        }
        let now = with_store(Store::resets);
        if resets.replace(now) != now {
            HAS_SET_ASIDE.set(false);
            settings::reload();
        }
        let (writes, this) = (Rc::clone(&writes), writes.get() + 1);
        writes.set(this);
        time::after(QUIET, move || {
            if writes.get() == this {
                storage::announce_change();
            }
        });
    });
    listen(&window(), "storage", |event: &StorageEvent| {
        match event.key() {
            // A neighbour may have made room, or another tab written over something of ours.
            Some(_) => with_store(Store::catch_up),
            // A neighbour has cleared it all.
            None => look_again(),
        }
    });
    // A page that comes back from the browser's cache has missed their writes.
    listen(
        &window(),
        "pageshow",
        |event: &web_sys::PageTransitionEvent| {
            if event.persisted() {
                look_again();
            }
        },
    );
    listen(&document(), "visibilitychange", |_: &Event| flush());
}

fn look_again() {
    with_store(|store| store.refresh(None));
    spawn_local(async {
        sync(Part::All).await;
        settings::reload();
        storage::announce_change();
    });
}

/// Whether something is in neither store.
pub fn would_lose_something() -> bool {
    with_store(|store| {
        store.catch_up();
        !store.only_in_memory().is_empty()
    })
}

/// The player has been told what would be lost, and has chosen to go on.
pub fn allow_closing() {
    MAY_CLOSE.set(true);
}

/// Waits until `localStorage` has the games in use, should it have lost any.
pub async fn started() {
    within_patience(wait_for(|| HAS_STARTED.get_untracked())).await;
}

/// Waits for work that play can go on without.
pub async fn within_patience(work: impl Future) {
    select(pin!(work), time::sleep(PATIENCE)).await;
}

/// Waits until no old game is still on its way, and says whether all have come.
pub async fn migrated() -> Result<(), Unavailable> {
    wait_for(|| {
        matches!(
            MIGRATION.get_untracked(),
            Migration::Done | Migration::Failed
        )
    })
    .await;
    (MIGRATION.get_untracked() == Migration::Done)
        .then_some(())
        .ok_or(Unavailable)
}

async fn wait_for(condition: impl Fn() -> bool) {
    while !condition() {
        time::sleep(10).await;
    }
}

/// Fetches a record that is known to have existed, and says whether it still does.
pub async fn recall(game: &str, id: Id) -> Result<bool, Unavailable> {
    if sync::recall(&Browser::new(), game, id).await?.is_some() {
        return Ok(true);
    }
    let migrated = migrated().await;
    match sync::recall(&Browser::new(), game, id).await? {
        Some(_) => Ok(true),
        None => migrated.map(|()| false),
    }
}
