//! The real puzzle that ends the day's training.

use std::marker::PhantomData;

use coach::skills::usual_time;
use leptos::prelude::*;
use midend::{Deal, Reply, Request, Source, Teaches};
use store::{Id, Origin, Place, Record};

use super::{
    Teacher,
    classroom::{Classroom, ClassroomFrame},
    coaching::played,
    progress,
    training::{Training, TrainingPuzzle},
};
use crate::{
    frame::{Skill, Stage, Variant},
    platform::{history, random, scope::spawn, storage::with_store, text::t, time},
};

/// It shows only while the puzzle is being dealt.
#[component]
pub fn PuzzleScreen<T: Teacher>(
    variant: &'static Variant,
    skill: &'static Skill,
    #[prop(optional)] _teacher: PhantomData<T>,
) -> impl IntoView {
    let classroom = Classroom::<T>::new(variant);
    let game = classroom.game;
    spawn(async move {
        match deal(classroom, skill).await {
            Some(deal) => {
                let before = usual_time(&played(variant, T::Engine::usual_par), skill.id);
                open(variant, deal, skill, before);
            }
            None => game.fail(t!(load.failed)),
        }
    });
    view! {
        <ClassroomFrame game=game.into() title=t!(training.title) subtitle=t!(training.puzzle)>
            <Stage game><div></div></Stage>
        </ClassroomFrame>
    }
}

async fn deal<T: Teacher>(classroom: Classroom<T>, skill: &Skill) -> Option<Deal> {
    classroom.teacher.load().await.ok()?;
    let has_it =
        |chapter: &crate::frame::Chapter| chapter.skills.iter().any(|it| it.id == skill.id);
    let of_chapter = || {
        classroom
            .teacher
            .puzzle(T::CHAPTERS.iter().position(has_it)?)
    };
    match (classroom.teacher.puzzle_needing(skill.id)).or_else(of_chapter)? {
        Source::Ready(deal) => Some(deal),
        Source::Order(order) => match classroom
            .game
            .request(&Request::Deal(order, random()))
            .await?
        {
            Reply::Dealt(deal) => deal.ok(),
            _ => None,
        },
    }
}

/// It becomes the current game. One that was under way is not given up, and waits on home.
fn open(variant: &Variant, deal: Deal, skill: &Skill, before: Option<u32>) {
    let (id, wall) = (Id::new(random()), time::wall());
    let record = Record::new(
        variant.name,
        id,
        Origin::Dealt,
        deal.puzzle,
        deal.level,
        wall,
    );
    with_store(|store| {
        let old = store.game_in(variant.name, Place::Current);
        store.point(Place::Current, &record, wall);
        store.set_game(&record);
        old.iter().for_each(|old| store.let_go(old));
    });
    if let Some(mut training) = Training::load() {
        training.done = training.exercises.len();
        training.puzzle = Some(TrainingPuzzle {
            game: variant.name.to_owned(),
            id,
            skill: skill.id.to_owned(),
            before,
        });
        training.save();
        progress::mark_trained(training.day);
    }
    history::visit(variant.current);
}
