//! A run under way.

use coach::rush::{Form, LIVES, MILLIS, Rush};
use leptos::prelude::*;
use midend::Engine;

use super::run::Run;
use crate::{
    frame::{ActiveGame, SentenceView, Stage},
    learn::{Teacher, classroom::ClassroomFrame},
    platform::text::{clock, t},
    ui::{Button, Icon, IconView, focus::focus_board},
};

const HEART: Icon = Icon::Path("M12 20 4.6 12.4a4.8 4.8 0 0 1 7.4-6 4.8 4.8 0 0 1 7.4 6z");

/// The score and the lives. In an effect, this subscribes to them.
pub fn figures(record: ActiveGame<Rush>) -> (u32, usize) {
    let own = record.with(|session| (session.game().score(), session.game().lives()));
    let lone = || {
        record
            .lone_result()
            .map_or((0, LIVES), |outcome| (outcome.score, 0))
    };
    own.unwrap_or_else(lone)
}

#[component]
pub fn Playing<T: Teacher>(run: Run<T>) -> impl IntoView {
    let (record, classroom) = (run.record, run.examiner.classroom);
    let (game, teacher) = (classroom.game, classroom.teacher);
    run.ask_positions();
    Effect::new(|| request_animation_frame(|| _ = focus_board()));
    let figures = Memo::new(move |_| figures(record));
    let task = Memo::new(move |_| run.examiner.task());
    let subtitle = match record.day() {
        Some(_) => t!(rush.daily),
        None => T::MANIFEST.name.get(),
    };
    view! {
        <ClassroomFrame
            game=game.into()
            title=t!(rush.title)
            subtitle
            corner=view! { <Meters record figures /> }.into_any()
            attr:data-drill=move || (!run.is_waiting.get()).then_some("asking")
            attr:data-score=move || figures.get().0
            attr:data-lives=move || figures.get().1
        >
            <div class="meters task">
                <p aria-live="polite">
                    {move || task.get().map(|sentence| view! { <SentenceView game sentence /> })}
                </p>
                <Button label=t!(rush.pass) disabled=run.is_waiting on_click=move |_| run.miss(Vec::new()) />
            </div>
            <Stage game>{teacher.board()} <Flash record /></Stage>
            <div class="dock">
                <div class="drill-controls">{teacher.controls()}</div>
            </div>
        </ClassroomFrame>
    }
}

#[component]
fn Meters(record: ActiveGame<Rush>, figures: Memo<(u32, usize)>) -> impl IntoView {
    let is_timed = record.peek(|session| session.puzzle().form) == Some(Form::Timed);
    let heart = move |life| view! { <i class:spent=move || { life >= figures.get().1 }><IconView icon=HEART /></i> };
    let timer = move || {
        view! { <span role="timer" aria-label=t!(rush.time_left)>{move || clock(MILLIS.saturating_sub(record.millis()))}</span> }
    };
    view! {
        <div class="rush-meters">
            <span class="lives" role="img" aria-label=move || t!(rush.lives, lives = figures.get().1)>
                {(0..LIVES).map(heart).collect_view()}
            </span>
            <b role="img" aria-label=move || t!(rush.score, score = figures.get().0)>{move || figures.get().0}</b>
            {is_timed.then(timer)}
        </div>
    }
}

/// A glow around the next position says how the last one went.
#[component]
fn Flash(record: ActiveGame<Rush>) -> impl IntoView {
    let answers = move |_: Option<&_>| {
        let last = record.with(|it| Some((it.game().answers.len(), *it.game().answers.last()?)));
        last.flatten()
    };
    let last = Memo::new(answers);
    let is_missed = move || last.get().is_some_and(|(_, is_right)| !is_right);
    let beat = move || last.get().map(|(count, _)| count % 2);
    view! { <div class="flash" class:missed=is_missed data-beat=beat></div> }
}
