//! The stored progress of one variant's path.

use midend::progress::{self, MAP, Standing};
use store::Map;

use super::BASICS;
use crate::{
    frame::{Chapter, Skill, Variant},
    platform::{
        storage::{self, with_store},
        time,
    },
};

/// The entry that names the variant which the player last studied.
const LAST_STUDIED: &str = "last";

pub struct Progress {
    map: Map,
    variant: &'static Variant,
}

impl Progress {
    /// In an effect, this subscribes to changes.
    pub fn of(variant: &'static Variant) -> Self {
        storage::track();
        let map = with_store(|store| store.map(MAP));
        Self { map, variant }
    }

    pub fn standing(&self, skill: &str) -> Standing {
        Standing::of(&self.map, self.variant.name, skill)
    }

    /// The rules, once learnt, need no review.
    pub fn is_due(&self, skill: &str) -> bool {
        skill != BASICS && self.standing(skill).is_due(time::today())
    }

    pub fn is_last_studied(&self) -> bool {
        self.map.get(LAST_STUDIED) == Some(self.variant.name)
    }

    /// How many of these chapters' skills are learnt, and how many there are.
    pub fn count(&self, chapters: &[Chapter]) -> (usize, usize) {
        let learnt = skills(chapters).filter(|skill| self.standing(skill.id).is_learnt());
        (learnt.count(), skills(chapters).count())
    }

    /// A review that is due, or else the first skill still to learn after those that were begun.
    pub fn next(&self, chapters: &'static [Chapter]) -> Option<&'static Skill> {
        let is_open = |skill: &&Skill| !self.standing(skill.id).is_learnt();
        let is_untouched = |skill: &&Skill| self.standing(skill.id).right() == 0;
        (skills(chapters).find(|skill| self.is_due(skill.id)))
            .or_else(|| skills(chapters).skip_while(is_untouched).find(is_open))
            .or_else(|| skills(chapters).find(is_open))
    }

    /// Where to go on with a skill: its drills if the player has met it, or else its lesson.
    pub fn address_of(&self, skill: &Skill) -> String {
        let lesson = self.variant.lesson_address(skill.id);
        let standing = self.standing(skill.id);
        match self.is_due(skill.id) || (standing.right() > 0 && !standing.is_learnt()) {
            true => lesson + "/drill",
            false => lesson,
        }
    }
}

fn skills(chapters: &[Chapter]) -> impl Iterator<Item = &Skill> {
    chapters.iter().flat_map(|chapter| chapter.skills)
}

pub fn count_right(variant: &Variant, skill: &str) {
    edit(&|map| {
        progress::count_right(map, variant.name, skill, time::today());
        map.set(LAST_STUDIED, variant.name, time::wall());
    });
}

pub fn complete_basics(variant: &Variant) {
    edit(&|map| {
        progress::complete(map, variant.name, BASICS, time::today());
        map.set(LAST_STUDIED, variant.name, time::wall());
    });
}

/// Notes something that is done once and is no skill, such as dismissing an offer.
pub fn mark_done(variant: &Variant, name: &str) {
    edit(&|map| progress::complete(map, variant.name, name, time::today()));
}

fn edit(change: &dyn Fn(&mut Map)) {
    with_store(|store| store.edit_map(MAP, change));
    storage::announce_change();
}
