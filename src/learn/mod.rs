//! Paths, lessons, drills, training and Rush, for any game. A game that teaches implements [`Teacher`].

mod classroom;
pub mod coaching;
mod drill;
mod examiner;
mod invitations;
mod lesson;
mod own_games;
mod path;
pub mod progress;
pub mod review;
pub mod rush;
mod teacher;
pub mod training;
mod training_puzzle;
mod tutor;

pub use coach::BASICS;
use coach::training::Task;
use leptos::prelude::*;

use drill::{DrillScreen, Plan};
pub use invitations::{FirstLessonOffer, TrainingLine, usual_path};
use lesson::LessonScreen;
pub use own_games::{practise, practise_from};
use path::PathScreen;
pub use teacher::{Subject, Teacher};
use training_puzzle::PuzzleScreen;

use crate::{
    frame::{LessonCode, Skill, Variant},
    platform::address::{Address, BadAddress},
};

/// `style` is the text of the game's `style.css`.
pub const fn code<T: Teacher>(style: &'static str) -> LessonCode {
    LessonCode {
        style,
        screen: |address| Ok(styled(screen::<T>(address)?)),
        exercise: |variant, task| Some(styled(exercise::<T>(variant, task)?)),
    }
}

/// The screen at an address of a game's lessons, or of its Rush.
fn screen<T: Teacher>(address: &Address) -> Result<AnyView, BadAddress> {
    let path = address.path();
    if let (Some(manifest), [_, "rush", rest @ ..]) = (T::RUSH, &path[..]) {
        return rush::screen::<T>(manifest, address, rest);
    }
    let (variant, rest) = (T::MANIFEST.variants.iter())
        .find_map(|variant| Some((variant, after_learn(variant, &path)?)))
        .ok_or(BadAddress::Unknown)?;
    let skill = |id| skill::<T>(id).ok_or(BadAddress::Unknown);
    let drills = |plan| view! { <DrillScreen<T> variant plan /> }.into_any();
    Ok(match *rest {
        [] => view! { <PathScreen<T> variant /> }.into_any(),
        [BASICS] | [BASICS, "drill"] => drills(Plan::Basics),
        [own_games::ADDRESS] => drills(Plan::OwnGame),
        [drill::TEST] => drills(Plan::Test),
        [id] => view! { <LessonScreen<T> variant skill=skill(id)? /> }.into_any(),
        [id, "drill"] => drills(Plan::Skill(skill(id)?)),
        _ => return Err(BadAddress::Unknown),
    })
}

/// The screen of a part of the day's training.
fn exercise<T: Teacher>(variant: &'static Variant, task: &Task) -> Option<AnyView> {
    let drills = |plan| view! { <DrillScreen<T> variant plan /> }.into_any();
    let skill = |id: &str| skill::<T>(id);
    Some(match task {
        Task::Mistake(game, id) => drills(Plan::Mistake(
            variant.names().into_iter().find(|it| it == game)?,
            *id,
        )),
        Task::Basics => drills(Plan::Basics),
        Task::Lesson(id) => view! { <LessonScreen<T> variant skill=skill(id)? /> }.into_any(),
        Task::New(id) => drills(Plan::Skill(skill(id)?)),
        Task::Review(id) => drills(Plan::Unnamed(skill(id)?)),
        Task::Puzzle(id) => view! { <PuzzleScreen<T> variant skill=skill(id)? /> }.into_any(),
    })
}

fn skill<T: Teacher>(id: &str) -> Option<&'static Skill> {
    progress::skills(T::CHAPTERS).find(|skill| skill.id == id)
}

fn styled(screen: AnyView) -> AnyView {
    view! {
        <style>{include_str!("style.css")}</style>
        {screen}
    }
    .into_any()
}

/// What follows the address of a variant's path.
fn after_learn<'a>(variant: &Variant, path: &'a [&'a str]) -> Option<&'a [&'a str]> {
    let learn: Vec<_> = variant.learn.split('/').skip(1).collect();
    path.strip_prefix(&learn[..])
}
