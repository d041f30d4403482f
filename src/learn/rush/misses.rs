//! The positions that cost a life, each with what was wrong and what was there.

use coach::rush::Miss;
use leptos::prelude::*;
use midend::{Drill, Explanation, LessonReply, LessonRequest, Verdict};
use play::Game;

use super::run::Run;
use crate::{
    frame::{ExplanationCard, Stage},
    learn::{
        Teacher,
        classroom::{Classroom, ClassroomFrame},
    },
    platform::{
        history,
        scope::{spawn, watch},
        text::t,
    },
    ui::{Button, ButtonLink, Icon, Kind, focus::focus},
};

/// Each as a drill, whose answer begins with the reason against the player's move.
pub type Misses<T> = RwSignal<Vec<Drill<<T as Teacher>::Engine>>, LocalStorage>;

#[derive(Clone, PartialEq)]
pub struct MissRow {
    pub title: String,
    pub skill: Option<&'static str>,
}

/// Those of the run on screen, once it is over.
pub fn explained<T: Teacher>(run: Run<T>) -> Misses<T> {
    let explained = RwSignal::new_local(Vec::new());
    let misses = Memo::new(move |_| {
        let over = run.record.with(|it| {
            it.game()
                .status()
                .is_over()
                .then(|| it.game().misses.clone())
        });
        over.flatten().unwrap_or_default()
    });
    watch(move || {
        let misses = misses.get();
        explained.set(Vec::new());
        spawn(async move {
            let mut all = Vec::new();
            for miss in misses {
                all.extend(explain(run.examiner.classroom, miss).await);
            }
            explained.set(all);
        });
    });
    explained
}

async fn explain<T: Teacher>(classroom: Classroom<T>, miss: Miss) -> Option<Drill<T::Engine>> {
    let mut drill = classroom.question(miss.position()).await?;
    let verdict = classroom
        .ask(LessonRequest::Judge(drill.clone(), miss.answer))
        .await?;
    if let LessonReply::Verdict(Verdict::Wrong(reason)) = verdict {
        drill.answer.frames.splice(..0, reason.frames);
    }
    Some(drill)
}

pub fn rows<T: Teacher>(run: Run<T>, misses: Misses<T>) -> Vec<MissRow> {
    let teacher = run.examiner.classroom.teacher;
    let row = |drill: &Drill<T::Engine>| MissRow {
        title: teacher.title(&drill.answer.topic),
        skill: teacher.skill(&drill.answer.topic),
    };
    misses.read().iter().map(row).collect()
}

#[component]
pub fn MissScreen<T: Teacher>(
    run: Run<T>,
    misses: Misses<T>,
    index: usize,
    shown_miss: RwSignal<Option<usize>>,
) -> impl IntoView {
    let Classroom { game, teacher } = run.examiner.classroom;
    let drill = misses.read().get(index)?.clone();
    let lesson = teacher
        .skill(&drill.answer.topic)
        .map(|skill| game.variant.lesson_address(skill));
    game.is_locked.set(true);
    run.examiner.set(drill.clone());
    game.show(Explanation {
        offers: Vec::new(),
        ..drill.answer
    });
    history::add_layer(move || shown_miss.set(None));
    Effect::new(|| request_animation_frame(|| _ = focus("[data-hint] .accent")));
    let ending = move || {
        view! {
            {lesson.clone().map(|to| view! { <ButtonLink kind=Kind::Round icon=Icon::LEARN label=t!(hint.lesson) to /> })}
            <Button kind=Kind::Primary label=t!(rush.miss.done) on_click=move |_| shown_miss.set(None) />
        }
    };
    let close = view! {
        <Button kind=Kind::Round icon=Icon::CLOSE label=t!(hint.close) on_click=move |_| shown_miss.set(None) />
    };
    Some(view! {
        <ClassroomFrame game=game.into() title=t!(rush.title) subtitle=t!(rush.miss, number = index + 1) corner=close.into_any()>
            <Stage game>{teacher.board()}</Stage>
            <div class="dock">
                <ExplanationCard game narrator=teacher ending />
            </div>
        </ClassroomFrame>
    })
}
