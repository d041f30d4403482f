//! Drills: a task, the player's answer with the game's own controls, and a verdict. The first lesson,
//! the newcomer's test and the moments of the player's own games are played in the same way.

mod ending;
mod plan;
mod session;

use std::marker::PhantomData;

use leptos::prelude::*;
use midend::progress::TO_LEARN;

use ending::Ending;
use plan::Gain;
pub use plan::{Plan, TEST};
use session::{DrillSession, State};

use super::{Teacher, classroom::ClassroomFrame, progress::Progress};
use crate::{
    frame::{Chapter, ExplanationCard, GameHandle, SentenceView, Stage, Variant},
    platform::text::{Sentence, t},
    ui::{
        Button, ButtonLink, Icon, IconView, Kind,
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
    let (game, teacher) = (session.classroom().game, session.classroom().teacher);
    let (state, steps) = (session.state, plan.steps::<T>());
    let tally = Signal::derive(move || match (plan, steps) {
        (_, Some(steps)) => (session.step.get() + 1, steps),
        (Plan::Skill(skill), _) => {
            let right = Progress::of(variant).standing(skill.id).right();
            (right as usize, TO_LEARN as usize)
        }
        _ => (0, 0),
    });
    let (title, subtitle) = heading(variant, plan, tally);
    let corner = match session.training {
        Some(training) => training.skip_button(),
        None => corner(variant, plan, tally),
    };
    let task = Signal::derive(move || session.examiner.task());
    let verdict = Signal::derive(move || verdict(state.get()));
    let ending = move || view! { <Ending session /> };
    follow_with_focus(state);
    view! {
        <ClassroomFrame game=game.into() title subtitle corner attr:data-drill=move || state.get().name()>
            <Task game=game.into() task state plan chapters=T::CHAPTERS on_show=move || session.show_answer() />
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

fn heading(
    variant: &'static Variant,
    plan: Plan,
    tally: Signal<(usize, usize)>,
) -> (String, Signal<String>) {
    let title = match plan {
        Plan::Basics => t!(learn.basics),
        Plan::Skill(skill) => skill.name.get(),
        Plan::Unnamed(_) => t!(learn.unnamed.title),
        Plan::OwnGame | Plan::Mistake(..) => t!(learn.own.title),
        Plan::Test => t!(learn.test.title),
    };
    let subtitle = move || match (plan, tally.get()) {
        (Plan::Basics | Plan::Test, (step, steps)) => {
            t!(hint.progress, frame = step, frames = steps)
        }
        (Plan::Skill(skill), _) if Progress::of(variant).is_due(skill.id) => t!(learn.reviewing),
        (Plan::Skill(_), (right, needed)) if right < needed => {
            t!(learn.right_so_far, right = right, needed = needed)
        }
        (Plan::Skill(_), _) => t!(learn.learnt),
        (Plan::Unnamed(_), _) => t!(learn.unnamed.subtitle),
        (Plan::OwnGame | Plan::Mistake(..), _) => t!(learn.own.subtitle),
    };
    (title, Signal::derive(subtitle))
}

/// How far the player has come, and the way to a skill's lesson.
fn corner(variant: &Variant, plan: Plan, tally: Signal<(usize, usize)>) -> AnyView {
    let dot = move |index| view! { <i class:reached=move || index < tally.get().0></i> };
    let lesson = match plan {
        Plan::Skill(skill) => Some(variant.lesson_address(skill.id)),
        _ => None,
    };
    view! {
        <span class="dots" aria-hidden="true">
            {(0..tally.get_untracked().1).map(dot).collect_view()}
        </span>
        {lesson.map(|to| view! { <ButtonLink kind=Kind::Round icon=Icon::LEARN label=t!(hint.lesson) to /> })}
    }
    .into_any()
}

fn verdict(state: State) -> Option<String> {
    Some(match state {
        State::Right(Gain::Skill | Gain::Chapter(_)) => t!(learn.verdict.learnt),
        State::Right(Gain::Review) => t!(learn.verdict.reviewed),
        State::Right(Gain::Uncounted) => t!(learn.verdict.helped),
        State::Right(Gain::Nothing | Gain::Placement) => t!(learn.verdict.right),
        State::Wrong => t!(learn.verdict.wrong),
        _ => return None,
    })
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

/// What to do. Once a skill or a chapter is learnt, the news of that takes its place.
#[component]
fn Task(
    game: GameHandle,
    task: Signal<Option<Sentence>>,
    state: RwSignal<State>,
    plan: Plan,
    chapters: &'static [Chapter],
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
    let milestone = move || {
        let (caption, name) = match (state.get(), plan) {
            (State::Right(Gain::Chapter(at)), _) => {
                (t!(learn.gain.chapter), chapters[at].name.get())
            }
            (State::Right(Gain::Skill), Plan::Skill(skill)) => {
                (t!(learn.gain.skill), skill.name.get())
            }
            (State::Right(Gain::Skill), _) => (t!(learn.gain.skill), t!(learn.basics)),
            _ => return None,
        };
        Some(view! {
            <div class="milestone" role="status">
                <IconView icon=Icon::STAR />
                <span><small>{caption}</small> <b>{name}</b></span>
                <IconView icon=Icon::STAR />
            </div>
        })
    };
    let label = match plan {
        Plan::Test => t!(learn.test.pass),
        _ => t!(learn.show_me),
    };
    view! {
        <div class="meters task">
            {milestone}
            <p>
                <em>{remark}</em>
                {move || task.get().map(|sentence| view! { <SentenceView game sentence /> })}
            </p>
            <Button
                label
                disabled=move || !state.get().is_asking() && state.get() != State::Wrong
                on_click=move |_| on_show.run(())
            />
        </div>
    }
}
