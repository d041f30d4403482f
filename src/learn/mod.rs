//! Paths, lessons and drills, for any game. A game that teaches implements [`Teacher`].

mod classroom;
mod drill;
mod invitations;
mod lesson;
mod own_games;
mod path;
mod progress;
pub mod review;
mod teacher;

use leptos::prelude::*;

use drill::{DrillScreen, Plan};
pub use invitations::{FirstLessonOffer, NextLesson};
use lesson::LessonScreen;
pub use own_games::practise;
use path::PathScreen;
pub use teacher::{BASICS, Subject, Teacher};

use crate::{
    frame::Variant,
    platform::address::{Address, BadAddress},
};

/// The screen at an address of a game's lessons.
pub fn screen<T: Teacher>(address: &Address) -> Result<AnyView, String> {
    let path = address.path();
    let (variant, rest) = (T::MANIFEST.variants.iter())
        .find_map(|variant| Some((variant, after_learn(variant, &path)?)))
        .ok_or(BadAddress::Unknown)?;
    let skill = |id: &str| {
        let mut skills = T::CHAPTERS.iter().flat_map(|chapter| chapter.skills);
        skills
            .find(|skill| skill.id == id)
            .ok_or(BadAddress::Unknown)
    };
    let drills = |plan| view! { <DrillScreen<T> variant plan /> }.into_any();
    let screen = match *rest {
        [] => view! { <PathScreen<T> variant /> }.into_any(),
        [BASICS] | [BASICS, "drill"] => drills(Plan::Basics),
        [own_games::ADDRESS] => drills(Plan::OwnGame),
        [id] => view! { <LessonScreen<T> variant skill=skill(id)? /> }.into_any(),
        [id, "drill"] => drills(Plan::Skill(skill(id)?)),
        _ => return Err(BadAddress::Unknown.into()),
    };
    Ok(view! {
        <style>{include_str!("style.css")}</style>
        {screen}
    }
    .into_any())
}

/// What follows the address of a variant's path.
fn after_learn<'a>(variant: &Variant, path: &'a [&'a str]) -> Option<&'a [&'a str]> {
    let learn: Vec<_> = variant.learn.split('/').skip(1).collect();
    path.strip_prefix(&learn[..])
}
