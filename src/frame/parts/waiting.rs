//! Progress, Cancel and Try again, for whatever a worker is doing.

use leptos::prelude::*;
use midend::{Command, Phase, Progress, TaskKind};

use crate::{
    frame::GameHandle,
    platform::{scope::watch, text::t, time},
    ui::{Button, Icon, Kind, messages::announce},
};

/// How long a task may take before the page says that it is busy.
const PATIENCE_MILLIS: u32 = 500;

/// A card for a hint, a review or a first move that is slow or has failed.
#[component]
pub fn Waiting(#[prop(into)] game: GameHandle) -> impl IntoView {
    let task = noticeable_task(game);
    move || {
        let (kind, progress) = task.get().filter(|_| game.phase() != Phase::Loading)?;
        Some(view! {
            <div class="card waiting-card">
                <TaskNotice game kind progress />
            </div>
        })
    }
}

/// The game's task, once it has been running for a while or has failed.
pub(super) fn noticeable_task(game: GameHandle) -> RwSignal<Option<(TaskKind, Progress)>> {
    let noticeable = RwSignal::new(None);
    watch(move || {
        let task = game.task();
        noticeable.set(task.filter(|(_, progress)| *progress == Progress::Failed));
        if let Some((_, Progress::Running(_))) = task {
            time::after(PATIENCE_MILLIS, move || noticeable.set(task));
        }
    });
    noticeable
}

#[component]
pub(super) fn TaskNotice(game: GameHandle, kind: TaskKind, progress: Progress) -> impl IntoView {
    let has_failed = progress == Progress::Failed;
    let text = match kind {
        _ if has_failed && !game.has_game() => t!(load.failed),
        _ if has_failed => t!(waiting.failed),
        TaskKind::Deal => t!(waiting.deal),
        TaskKind::Hint => t!(waiting.hint),
        TaskKind::Review => t!(waiting.review),
    };
    if !has_failed {
        announce(text.clone());
    }
    let cancel = view! { <Button label=t!(cancel) on_click=move |_| game.cancel() /> };
    let retry = view! {
        <Button
            kind=Kind::Primary
            icon=Icon::RESTART
            label=t!(try_again)
            on_click=move |_| game.send(Command::TryAgain)
        />
    };
    view! {
        <p role=has_failed.then_some("alert")>{text}</p>
        <progress aria-label=t!(load.waiting) hidden=has_failed></progress>
        <div class="actions">{game.has_game().then_some(cancel)} {has_failed.then_some(retry)}</div>
    }
}
