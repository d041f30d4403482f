//! The stored progress of one variant's path.

use coach::{Played, skills};
use midend::progress::{self, MAP, Standing};
use play::Day;
use store::Map;

use super::BASICS;
use crate::{
    frame::{Chapter, Skill, Variant},
    platform::{
        storage::{self, with_store},
        time,
    },
};

/// The entry that names the variant which the player last studied or played.
const LAST_STUDIED: &str = "last";
/// The entry that has the day of the last training.
const TRAINED: &str = "trained";

pub struct Progress {
    map: Map,
    pub variant: &'static Variant,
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

    pub fn is_learnt(&self, skill: &Skill) -> bool {
        self.standing(skill.id).is_learnt()
    }

    pub fn has_finished(&self, chapter: &Chapter) -> bool {
        chapter.skills.iter().all(|skill| self.is_learnt(skill))
    }

    pub fn has_trained_today(&self) -> bool {
        self.map.get(TRAINED) == Some(&time::today().to_string())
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
        let learnt = skills(chapters).filter(|skill| self.is_learnt(skill));
        (learnt.count(), skills(chapters).count())
    }

    /// The first skill still to learn, from the first that was begun.
    pub fn next(&self, chapters: &'static [Chapter]) -> Option<&'static Skill> {
        let is_open = |skill: &&Skill| !self.is_learnt(skill);
        let is_untouched = |skill: &&Skill| self.standing(skill.id).right() == 0;
        (skills(chapters).skip_while(is_untouched).find(is_open))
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

pub fn skills(chapters: &[Chapter]) -> impl Iterator<Item = &Skill> {
    chapters.iter().flat_map(|chapter| chapter.skills)
}

pub fn count_right(variant: &Variant, skill: &str) {
    edit(&|map| {
        progress::count_right(map, variant.name, skill, time::today());
        map.set(LAST_STUDIED, variant.name, time::wall());
    });
}

pub fn complete(variant: &Variant, skills: &[&str]) {
    edit(&|map| {
        for skill in skills {
            progress::complete(map, variant.name, skill, time::today());
        }
        map.set(LAST_STUDIED, variant.name, time::wall());
    });
}

/// Credits the skills that real games show.
pub fn credit(variant: &Variant, games: &[Played]) {
    edit(&|map| {
        map.merge(&skills::credit(variant.name, games));
        if let Some(last) = games.last() {
            map.raise(LAST_STUDIED, last.outcome.finished, variant.name);
        }
    });
}

pub fn mark_trained(day: Day) {
    edit(&|map| map.set(TRAINED, &day.to_string(), time::wall()));
}

/// Notes something that is done once and is no skill, such as dismissing an offer.
pub fn mark_done(variant: &Variant, name: &str) {
    edit(&|map| progress::complete(map, variant.name, name, time::today()));
}

fn edit(change: &dyn Fn(&mut Map)) {
    let has_changed = with_store(|store| {
        let before = store.map(MAP);
        store.edit_map(MAP, change);
        store.map(MAP) != before
    });
    if has_changed {
        storage::announce_change();
    }
}
