use leptos::prelude::*;
use midend::{Command, Engine, Phase};

use super::{
    past_games::LoneResult,
    waiting::{TaskNotice, noticeable_task},
};
use crate::{
    frame::{ActiveGame, GameHandle},
    platform::{history, text::t},
    ui::{
        Button, ButtonLink, Icon, Kind,
        focus::{focus, focus_board, is_lost},
        keys::on_keys,
        sheet,
    },
};

/// The room for a board, which is covered in a pause and gives way to a notice while it is dealt.
/// Its one child sizes itself in `cqw` and `cqh`.
#[component]
pub fn Stage<G: Engine>(
    game: ActiveGame<G>,
    /// Says why an order could not be dealt.
    #[prop(default = |_| t!(load.failed))]
    problem: fn(&G::Problem) -> String,
    children: Children,
) -> impl IntoView {
    let refusal = move || game.problem().filter(|_| game.phase() == Phase::Loading);
    let reason = move || game.failure().or_else(|| refusal().as_ref().map(problem));
    stage(game.into(), Signal::derive(reason), children())
}

fn stage(game: GameHandle, failure: Signal<Option<String>>, board: AnyView) -> impl IntoView {
    follow_pause(game);
    let task = noticeable_task(game);
    let notice = move || match (game.lone_result(), failure.get()) {
        (Some(outcome), _) => Some(view! { <LoneResult game outcome /> }.into_any()),
        (None, Some(reason)) => Some(view! { <Failure game reason /> }.into_any()),
        (None, None) => {
            let (kind, progress) = task.get().filter(|_| game.phase() == Phase::Loading)?;
            Some(view! { <TaskNotice game kind progress /> }.into_any())
        }
    };
    let is_plain_wait = move || task.read().is_none() && failure.read().is_none();
    view! {
        <div class="stage" class:failed=move || failure.read().is_some() || game.lone_result().is_some()>
            {board}
            <div class="cover">
                <h2>{t!(paused)}</h2>
                <Button
                    kind=Kind::Primary
                    icon=Icon::PLAY
                    label=t!(resume)
                    on_click=move |_| game.send(Command::Resume)
                />
            </div>
            <p class="making" hidden=move || !is_plain_wait()>
                {t!(waiting.deal)}
            </p>
            <div class="stage-notice">{notice}</div>
        </div>
    }
}

/// Keeps the focus on what shows, and lets the keyboard resume.
fn follow_pause(game: GameHandle) {
    Effect::new(move |before: Option<Phase>| {
        let phase = game.phase();
        let has_appeared = matches!(before, Some(Phase::Paused | Phase::Loading));
        // The styles that show and hide these apply after this effect.
        queue_microtask(move || match phase {
            _ if sheet::is_open() => {}
            Phase::Paused => _ = focus(".cover button"),
            _ if has_appeared || is_lost() => _ = focus_board(),
            _ => {}
        });
        phase
    });
    on_keys(move |key| {
        let resumes = matches!(&*key.key(), "Enter" | " " | "Escape");
        let resumes = resumes && game.phase() == Phase::Paused;
        if resumes {
            game.send(Command::Resume);
        }
        resumes
    });
}

#[component]
fn Failure(game: GameHandle, reason: String) -> impl IntoView {
    let retry = move |_| match game.task() {
        Some(_) if game.has_game() => game.cancel(),
        _ => history::refresh(),
    };
    view! {
        <p class="card" role="alert">
            {reason}
        </p>
        <div class="actions">
            <Button icon=Icon::RESTART label=t!(try_again) on_click=retry />
            <ButtonLink kind=Kind::Primary label=t!(home) to=history::HOME />
        </div>
    }
}
