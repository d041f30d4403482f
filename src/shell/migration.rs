//! When what earlier releases stored is taken in, and what the player sees of that.

use std::cell::Cell;

use leptos::prelude::*;
use store::{
    Unavailable,
    v1::{self, OldKeys},
};
use wasm_bindgen_futures::spawn_local;
use web_sys::StorageEvent;

use crate::{
    games::{all_names, load_rules},
    platform::{
        database::{Browser, PROGRESS},
        loading::{LoadFailed, Loading, on_demand},
        scope::{listen, spawn},
        settings,
        storage::{self, with_store},
        syncing::{MIGRATION, Migration},
        text::{LANGUAGE, t},
        time,
    },
    ui::{OnDemand, TopBar},
};

/// An old tab's writes are taken in once they have stopped for so many milliseconds.
const QUIET: u32 = 300;

#[derive(Clone, Copy)]
enum Part {
    Keys(OldKeys),
    Archive,
}

async fn migrate(part: Part) -> Result<(), LoadFailed> {
    let load = on_demand!(migration, fn(Part) -> Loading<()>, |part| {
        Box::pin(async move {
            let browser = Browser::with_rules(load_rules);
            let done = match part {
                Part::Keys(old_keys) => v1::migrate_keys(&browser, old_keys).await,
                Part::Archive => v1::migrate_archive(&browser, &all_names()).await,
            };
            done.map_err(|Unavailable| LoadFailed)
        })
    });
    load().await?(part).await
}

fn show_what_has_come() {
    settings::reload();
    storage::announce_change();
}

pub fn follow() {
    match with_store(v1::has_keys) {
        true => MIGRATION.set(Migration::Keys),
        false => spawn(finish(false)),
    }
    let writes = StoredValue::new_local(Cell::new(0_u32));
    listen(&window(), "storage", move |event: &StorageEvent| {
        let is_old = event.key().is_some_and(|key| key.starts_with(v1::PREFIX));
        if is_old && event.new_value().is_some() {
            let this = writes.with_value(|writes| writes.replace(writes.get() + 1)) + 1;
            time::after(QUIET, move || {
                if writes.with_value(Cell::get) == this {
                    spawn_local(async {
                        let _ = migrate(Part::Keys(OldKeys::Leave)).await;
                        show_what_has_come();
                    });
                }
            });
        }
    });
}

/// Takes in the archive, in the background. The last of the old keys go with it.
async fn finish(had_keys: bool) {
    let has_archive = v1::has_archive(&Browser::new()).await;
    if has_archive == Ok(true) {
        PROGRESS.set(None);
        MIGRATION.set(Migration::Archive);
    }
    let is_done = match has_archive {
        Ok(false) if !had_keys => true,
        Ok(_) => migrate(Part::Archive).await.is_ok(),
        Err(Unavailable) => false,
    };
    MIGRATION.set(if is_done {
        Migration::Done
    } else {
        Migration::Failed
    });
    if has_archive == Ok(true) {
        show_what_has_come();
    }
}

/// Stands in for every screen until the settings, the results and the games in use are here.
pub fn screen() -> AnyView {
    let load = || -> Loading<()> {
        Box::pin(async {
            migrate(Part::Keys(OldKeys::Remove)).await?;
            show_what_has_come();
            MIGRATION.set(Migration::Looking);
            spawn_local(finish(true));
            Ok(())
        })
    };
    view! {
        <main class="page" data-status="loading">
            <TopBar title="Deduce".to_owned() leads_home=true />
            <Progress />
            <OnDemand load render=|()| ().into_any() />
        </main>
    }
    .into_any()
}

#[component]
pub fn Progress() -> impl IntoView {
    let label = || {
        LANGUAGE.get();
        t!(migration)
    };
    view! {
        <label class="field migration">
            <span>{label}</span>
            <progress max="100" value=|| PROGRESS.get().and_then(|(_, percentage)| percentage)></progress>
        </label>
    }
}
