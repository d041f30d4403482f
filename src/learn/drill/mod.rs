//! Drills: a task, the player's answer with the game's own controls, and a verdict. The first lesson
//! and the moments of the player's own games are played in the same way.

mod session;

use std::marker::PhantomData;

use leptos::prelude::*;
use midend::progress::TO_LEARN;

pub use session::Plan;
use session::{DrillSession, State};

use super::{Teacher, classroom::ClassroomFrame, progress::Progress};
use crate::{
    frame::{ExplanationCard, SentenceView, Stage, Variant},
    platform::text::{Sentence, t},
    ui::{
        Button, ButtonLink, Icon, Kind,
        focus::{focus, focus_board},
        messages::announce,
    },
};

#[component]
pub fn DrillScreen<T: Teacher>(
    variant: &'static Variant,
    plan: Plan,
    #[prop(optional)] _teacher: PhantomData<T>,
) -> impl IntoView {
    let session = DrillSession::<T>::start(variant, plan);
    let (game, teacher, state) = (
        session.classroom.game,
        session.classroom.teacher,
        session.state,
    );
    let tally = Signal::derive(move || match plan {
        Plan::Basics => (session.step.get() + 1, T::BASIC_STEPS),
        Plan::Skill(skill) => {
            let right = Progress::of(variant).standing(skill.id).right();
            (right as usize, TO_LEARN as usize)
        }
        Plan::OwnGame => (0, 0),
    });
    let (title, subtitle) = heading(plan, tally);
    let task = Signal::derive(move || session.task());
    let verdict = Signal::derive(move || verdict(state.get()));
    let ending = move || view! { <Ending session /> };
    follow_with_focus(state);
    view! {
        <ClassroomFrame
            game=game.into()
            title
            subtitle
            corner=view! { <Dots tally /> }.into_any()
            attr:data-drill=move || state.get().name()
        >
            <Task game=game.into() task state on_show=move || session.show_answer() />
            <Stage game>{teacher.board()}</Stage>
            <div class="dock">
                <Show when=move || state.get().is_explaining()>
                    <ExplanationCard game narrator=teacher ending title=verdict />
                </Show>
                <div class="drill-controls" hidden=move || state.get().is_explaining()>
                    {teacher.controls()}
                </div>
            </div>
        </ClassroomFrame>
    }
}

fn heading(plan: Plan, tally: Signal<(usize, usize)>) -> (String, Signal<String>) {
    let title = match plan {
        Plan::Basics => t!(learn.basics),
        Plan::Skill(skill) => skill.name.get(),
        Plan::OwnGame => t!(learn.own.title),
    };
    let subtitle = move || match (plan, tally.get()) {
        (Plan::Basics, (step, steps)) => t!(hint.progress, frame = step, frames = steps),
        (Plan::Skill(_), (right, needed)) if right < needed => {
            t!(learn.right_so_far, right = right, needed = needed)
        }
        (Plan::Skill(_), _) => t!(learn.learnt),
        (Plan::OwnGame, _) => t!(learn.own.subtitle),
    };
    (title, Signal::derive(subtitle))
}

fn verdict(state: State) -> Option<String> {
    match state {
        State::Right {
            is_mastered: true, ..
        } => Some(t!(learn.verdict.learnt)),
        State::Right {
            was_helped: true, ..
        } => Some(t!(learn.verdict.helped)),
        State::Right { .. } => Some(t!(learn.verdict.right)),
        State::Wrong => Some(t!(learn.verdict.wrong)),
        _ => None,
    }
}

/// The keyboard is on the board while a task is set, and on the way forward after it.
fn follow_with_focus(state: RwSignal<State>) {
    Effect::new(move || {
        let is_explaining = state.get().is_explaining();
        request_animation_frame(move || match is_explaining {
            true => _ = focus("[data-hint] .accent"),
            false => _ = focus_board(),
        });
    });
}

#[component]
fn Dots(tally: Signal<(usize, usize)>) -> impl IntoView {
    let dot = move |index| view! { <i class:reached=move || index < tally.get().0></i> };
    view! {
        <span class="dots" aria-hidden="true">
            {(0..tally.get_untracked().1).map(dot).collect_view()}
        </span>
    }
}

#[component]
fn Task(
    game: crate::frame::GameHandle,
    task: Signal<Option<Sentence>>,
    state: RwSignal<State>,
    #[prop(into)] on_show: Callback<()>,
) -> impl IntoView {
    let remark = move || match state.get() {
        State::TrueByOtherMeans => Some(t!(learn.verdict.other_means)),
        _ => None,
    };
    Effect::new(move || {
        if let Some(task) = task.get().filter(|_| state.get().is_asking()) {
            announce([remark().unwrap_or_default(), task.to_string()].join(" "));
        }
    });
    view! {
        <div class="meters task">
            <p>
                <em>{remark}</em>
                {move || task.get().map(|sentence| view! { <SentenceView game sentence /> })}
            </p>
            <Button
                label=t!(learn.show_me)
                disabled=move || !state.get().is_asking() && state.get() != State::Wrong
                on_click=move |_| on_show.run(())
            />
        </div>
    }
}

/// The way on from a verdict, or from the answer.
#[component]
fn Ending<T: Teacher>(session: DrillSession<T>) -> impl IntoView {
    let variant = session.classroom.game.variant;
    let primary = |label, action: fn(DrillSession<T>)| {
        view! { <Button kind=Kind::Primary label on_click=move |_| action(session) /> }.into_any()
    };
    let path = move |kind| view! { <ButtonLink kind label=t!(learn.to_path) to=variant.learn /> };
    match (session.state.get(), session.plan) {
        (State::Wrong, _) => primary(t!(try_again), DrillSession::ask_again),
        (State::Showing, _) => primary(t!(learn.your_turn), DrillSession::ask_again),
        (_, Plan::OwnGame) => path(Kind::Primary).into_any(),
        (
            State::Right {
                is_mastered: true, ..
            },
            Plan::Basics,
        ) => {
            let play = primary(t!(learn.easy_game), |session| {
                session.classroom.play_puzzle(0)
            });
            (path(Kind::Plain), play).into_any()
        }
        (
            State::Right {
                is_mastered: true, ..
            },
            _,
        ) => {
            let next = Progress::of(variant);
            let next = next.next(T::CHAPTERS).map(|skill| next.address_of(skill));
            view! {
                <Button
                    kind=Kind::Round
                    icon=Icon::SHUFFLE
                    label=t!(learn.one_more)
                    on_click=move |_| session.next()
                />
                {match next {
                    Some(to) => view! { <ButtonLink kind=Kind::Primary label=t!(learn.next_lesson) to /> }.into_any(),
                    None => path(Kind::Primary).into_any(),
                }}
            }
            .into_any()
        }
        _ => primary(t!(hint.next), DrillSession::next),
    }
}
