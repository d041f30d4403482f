//! The day's training, as this device has it. `shell::training` is its screen.

use coach::training::Exercise;
use leptos::prelude::*;
use midend::{assessment::Assessment, wire};
use play::Day;
use serde::{Deserialize, Serialize};
use store::Id;

use super::progress::skills;
use crate::{
    frame::{Chapter, Variant},
    platform::{
        storage::with_store,
        text::{clock, t},
        updates,
    },
    ui::{Button, Icon, Kind},
};

const NOTE: &str = "training";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Training {
    pub day: Day,
    pub exercises: Vec<Exercise>,
    /// How many of them are behind the player.
    pub done: usize,
    pub puzzle: Option<TrainingPuzzle>,
}

/// The real puzzle that ends it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct TrainingPuzzle {
    /// The name of its variant.
    pub game: String,
    pub id: Id,
    pub skill: String,
    /// The milliseconds that the player used to take to find that.
    pub before: Option<u32>,
}

/// The place of the exercise on screen, which it finds as context.
#[derive(Clone, Copy)]
pub struct Step {
    /// From 1.
    pub number: usize,
    pub count: usize,
    pub on_finish: Callback<()>,
}

impl Training {
    /// The last that was begun, of whatever day.
    pub fn load() -> Option<Self> {
        wire::from_text(&with_store(|store| store.note(NOTE))?, &updates::release())
    }

    pub fn save(&self) {
        let text = wire::to_text(self, &updates::release());
        with_store(|store| store.set_note(NOTE, Some(&text)));
    }

    /// If this record is its puzzle: what that needed, and how the player found it now and before.
    pub fn comparison(
        variant: &Variant,
        id: Id,
        assessment: &Assessment,
        chapters: &[Chapter],
    ) -> Option<String> {
        let puzzle = (Self::load()?.puzzle).filter(|it| it.game == variant.name && it.id == id)?;
        let skill = skills(chapters).find(|skill| skill.id == puzzle.skill)?;
        let tally = assessment.tally(skill.id);
        let found = match tally.map(|tally| (tally, tally.millis.checked_div(tally.finds))) {
            _ if skill.id == coach::BASICS => return None,
            Some((tally, _)) if tally.troubles > 0 => t!(training.found.trouble),
            Some((_, Some(millis))) => match puzzle.before {
                Some(before) => t!(
                    training.found.again,
                    time = clock(millis),
                    before = clock(before)
                ),
                None => t!(training.found.first, time = clock(millis)),
            },
            Some((_, None)) => t!(training.found.on_the_way),
            None => t!(training.found.not),
        };
        Some([t!(training.needed, skill = skill.name.get()), found].join(" "))
    }
}

impl Step {
    pub fn finish(self) {
        self.on_finish.run(());
    }

    /// What stands at the end of an exercise's top bar.
    pub fn skip_button(self) -> AnyView {
        let place = format!("{}/{}", self.number, self.count);
        let name = t!(training.place, number = self.number, count = self.count);
        view! {
            <span class="dots" role="img" aria-label=name>{place}</span>
            <Button kind=Kind::Round icon=Icon::NEXT label=t!(training.skip) on_click=move |_| self.finish() />
        }
        .into_any()
    }
}
