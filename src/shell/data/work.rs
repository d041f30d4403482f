//! Long work on the data: its progress, and what the player is told at its end.

use std::{cell::Cell, rc::Rc};

use leptos::prelude::*;
use midend::data::{
    Step, Values,
    merge::{self, Plan, Shortfall},
};
use play::stored::Rules;

use crate::{
    frame::Variant,
    games::GAMES,
    platform::{
        archive::{Browser, PROGRESS},
        loading::LoadFailed,
        scope::{on_leave, spawn},
        settings, storage,
        text::{Text, t},
        time,
    },
    ui::{
        Kind,
        messages::toast,
        sheet::{self, Answers},
    },
};

/// A merge that has been planned, and not yet made.
pub struct Merge {
    rules: Vec<(&'static str, Rules)>,
    incoming: Values,
    pub plan: Plan,
}

impl Merge {
    /// Loads every game's rules, so that no game is taken in before it has been replayed.
    pub async fn plan(incoming: Values) -> Result<Self, LoadFailed> {
        let mut rules = Vec::new();
        for game in GAMES {
            let code = (game.load)().await?;
            let variants = game.manifest.variants.iter().flat_map(Variant::with_easier);
            rules.extend(variants.map(|variant| (variant.name, (code.rules)())));
        }
        let plan = Plan::new(&Browser::new(), &rules, &incoming).await;
        Ok(Self {
            rules,
            incoming,
            plan,
        })
    }

    pub async fn make(&mut self) -> Result<(), Shortfall> {
        merge::finish(&Browser::new(), &self.rules, &self.incoming, &mut self.plan).await
    }

    /// Cancel, and the button that makes it and then says `done`.
    pub fn answers(self, kind: Kind, label: String, done: Text) -> impl IntoView {
        let (merge, title) = (Cell::new(Some(self)), label.clone());
        let action = move || {
            if let Some(merge) = merge.take() {
                merge.make_and_report(title.clone(), done);
            }
        };
        view! { <Answers kind label action /> }
    }

    /// Closing its sheet, or leaving the screen, does not stop it.
    fn make_and_report(mut self, title: String, done: Text) {
        let is_shown = Rc::new(Cell::new(true));
        let shown = Rc::clone(&is_shown);
        sheet::open(title, || {
            on_leave(move || shown.set(false));
            view! { <Progress /> }
        });
        run_to_the_end(async move {
            let made = self.make().await;
            // The sheet opens in a microtask.
            time::sleep(0).await;
            if is_shown.get() {
                sheet::close();
            }
            storage::announce_gain();
            match made {
                Ok(()) => report(done).await,
                Err(shortfall) => report_shortfall(shortfall).await,
            }
        });
    }
}

/// Shows the progress of a task that writes nothing, and that closing the sheet cancels.
pub fn wait_in_sheet(title: String, task: impl Future<Output = ()> + 'static) {
    sheet::open(title, || {
        spawn(task);
        view! { <Progress /> }
    });
}

/// Settles the games that claim one place in the archive. If that fails, they wait where they are.
pub fn merge_the_archive() {
    run_to_the_end(async {
        if let Ok(mut merge) = Merge::plan(Values::new()).await {
            let _ = merge.make().await;
        }
    });
}

/// Runs a task that no change of screen stops.
pub fn run_to_the_end(task: impl Future<Output = ()> + 'static) {
    wasm_bindgen_futures::spawn_local(task);
}

/// Waits for the screen to follow the stored data, which may have changed its language.
async fn redraw() {
    settings::reload();
    storage::announce_change();
    time::sleep(0).await;
}

pub async fn report(message: Text) {
    redraw().await;
    toast(message.get());
}

async fn report_shortfall(shortfall: Shortfall) {
    redraw().await;
    let text = match shortfall {
        Shortfall::NoRoom(count) => t!(restore.no_room, count = count),
        Shortfall::Busy => t!(restore.busy),
    };
    sheet::open(t!(restore.partly), || view! { <p role="alert">{text}</p> });
}

/// Shows that a sheet is waiting for long work.
#[component]
pub fn Progress() -> impl IntoView {
    PROGRESS.set(None);
    let step = || match PROGRESS.get().map(|(step, ..)| step) {
        None | Some(Step::Reading) => t!(data.reading),
        Some(Step::Checking) => t!(data.checking),
        Some(Step::Writing) => t!(data.writing),
    };
    let share = || {
        let (_, done, total) = PROGRESS.get()?;
        (100 * done).checked_div(total)
    };
    view! {
        <label class="field" aria-busy="true">
            <span>{step}</span>
            <progress max="100" value=share></progress>
        </label>
    }
}
