//! Looking after the data in the background: finished games go to the archive, and the browser is
//! asked to keep it all.

use leptos::prelude::*;
use midend::data::archive::{Swept, is_sweep_due, sweep};

use super::data_code;
use crate::{
    platform::{
        archive::{Browser, is_on_screen},
        history,
        loading::{Loading, on_demand},
        scope::{spawn, watch},
        storage::{self, HAS_GAINED, with_store},
        time,
    },
    ui::sheet,
};

/// A sweep waits for so many milliseconds after a visit or a result, so that it slows neither.
const DELAY: u32 = 1000;

pub fn follow() {
    watch(|| {
        history::visits();
        storage::track();
        spawn(async {
            // A sheet may hold the plan of a restore, which a sweep would make stale.
            while {
                time::sleep(DELAY).await;
                sheet::is_open()
            } {}
            if with_store(|store| is_sweep_due(store, untrack(time::today))) {
                let _ = archive_finished_games().await;
            }
        });
    });
    watch(|| {
        if HAS_GAINED.get() && !storage::persisting_prompts() {
            storage::persist();
        }
    });
}

async fn archive_finished_games() -> Option<()> {
    let load = on_demand!(archive, fn() -> Loading<Swept>, || {
        Box::pin(async { Ok(sweep(&Browser::new(), is_on_screen).await) })
    });
    let sweep = load().await.ok()?;
    // The first may only have met another tab's sweep.
    if sweep().await == Ok(Swept::NeedsMerge) && sweep().await == Ok(Swept::NeedsMerge) {
        (data_code::load().await.ok()?.merge_the_archive)();
    }
    Some(())
}
