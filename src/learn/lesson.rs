//! A lesson: the idea of a skill and how to spot it, frame by frame, on a fresh example.

use leptos::prelude::*;

use super::{
    Subject, Teacher,
    classroom::{Classroom, ClassroomFrame},
    training::Step,
};
use crate::{
    frame::{ExplanationCard, Skill, Stage, Variant},
    platform::{
        random,
        scope::{spawn, watch},
        tab,
        text::t,
    },
    ui::{Button, ButtonLink, Icon, Kind},
};

#[component]
pub fn LessonScreen<T: Teacher>(
    variant: &'static Variant,
    skill: &'static Skill,
    #[prop(optional)] _teacher: std::marker::PhantomData<T>,
) -> impl IntoView {
    let classroom = Classroom::<T>::new(variant);
    let Classroom { game, teacher } = classroom;
    let address = variant.lesson_address(skill.id);
    let seed = tab::remember(&address, random());
    game.is_locked.set(true);
    watch(move || {
        let seed = seed.get();
        spawn(async move {
            let Ok(example) = classroom.drill(Subject::Skill(skill.id), seed).await else {
                return game.fail(t!(load.failed));
            };
            let mut lesson = example.answer.clone();
            lesson
                .frames
                .splice(..0, teacher.introduction(skill.id, &example));
            game.set_up(example.deal.clone());
            teacher.prepare(&example);
            game.show(lesson);
        });
    });
    let drills = address + "/drill";
    let training = use_context::<Step>();
    let corner = match training {
        Some(training) => training.skip_button(),
        None => view! { <ButtonLink label=t!(learn.practise) to=drills.clone() /> }.into_any(),
    };
    let way_on = move || {
        let (kind, label) = (Kind::Primary, t!(learn.your_turn));
        match training {
            Some(training) => {
                view! { <Button kind label on_click=move |_| training.finish() /> }.into_any()
            }
            None => view! { <ButtonLink kind label to=drills.clone() /> }.into_any(),
        }
    };
    let ending = move || {
        view! {
            <Button
                kind=Kind::Round
                icon=Icon::SHUFFLE
                label=t!(learn.another_example)
                on_click=move |_| seed.set(random())
            />
            {way_on()}
        }
    };
    view! {
        <ClassroomFrame game=game.into() title=skill.name.get() subtitle=t!(learn.lesson) corner>
            <Stage game>{teacher.board()}</Stage>
            <div class="dock">
                <ExplanationCard game narrator=teacher ending />
            </div>
        </ClassroomFrame>
    }
}
