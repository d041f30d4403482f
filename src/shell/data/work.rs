//! Long work on the data: its progress, and what the player is told at its end.

use std::{cell::Cell, rc::Rc};

use leptos::prelude::*;
use store::Step;

use crate::{
    platform::{
        database::PROGRESS,
        scope::{on_leave, spawn},
        settings, storage,
        text::{Text, t},
        time,
    },
    ui::{messages::toast, sheet},
};

/// Shows the progress of a task that writes nothing, and that closing the sheet cancels.
pub fn wait_in_sheet(title: String, task: impl Future<Output = ()> + 'static) {
    sheet::open(title, || {
        spawn(task);
        view! { <Progress /> }
    });
}

/// Why work was left partly done, once it is known in which language.
pub type Shortfall = Box<dyn FnOnce() -> String>;

/// Shows the progress of a task that neither closing the sheet nor leaving the screen stops, and then
/// says `done`.
pub fn run_in_sheet(
    title: String,
    done: Text,
    task: impl Future<Output = Result<(), Shortfall>> + 'static,
) {
    let is_shown = Rc::new(Cell::new(true));
    let shown = Rc::clone(&is_shown);
    sheet::open(title, || {
        on_leave(move || shown.set(false));
        view! { <Progress /> }
    });
    run_to_the_end(async move {
        let outcome = task.await;
        // The sheet opens in a microtask.
        time::sleep(0).await;
        if is_shown.get() {
            sheet::close();
        }
        // The screen follows the stored data, which may have changed its language.
        settings::reload();
        storage::announce_change();
        time::sleep(0).await;
        match outcome {
            Ok(()) => toast(done.get()),
            Err(reason) => {
                sheet::open(t!(data.partly), || view! { <p role="alert">{reason()}</p> })
            }
        }
    });
}

/// Runs a task that no change of screen stops.
pub fn run_to_the_end(task: impl Future<Output = ()> + 'static) {
    wasm_bindgen_futures::spawn_local(task);
}

/// Shows that a sheet is waiting for long work.
#[component]
pub fn Progress() -> impl IntoView {
    PROGRESS.set(None);
    let step = || match PROGRESS.get().map(|(step, _)| step) {
        None | Some(Step::Reading) => t!(data.reading),
        Some(Step::Checking) => t!(data.checking),
        Some(Step::Writing) => t!(data.writing),
    };
    view! {
        <label class="field" aria-busy="true">
            <span>{step}</span>
            <progress max="100" value=|| PROGRESS.get().and_then(|(_, percentage)| percentage)></progress>
        </label>
    }
}
