//! Where drills come from, and what a right answer earns.

use coach::training::placement;
use midend::Drill;
use store::Id;

use crate::{
    frame::{Chapter, Skill, Variant},
    learn::{
        BASICS, Subject, Teacher,
        classroom::Classroom,
        own_games,
        progress::{self, Progress, skills},
    },
    platform::{loading::LoadFailed, random},
};

/// What follows a path's address for the newcomer's test.
pub const TEST: &str = "test";

#[derive(Clone, Copy)]
pub enum Plan {
    Basics,
    Skill(&'static Skill),
    /// Drills on a skill that do not name it.
    Unnamed(&'static Skill),
    /// The moment that the player has chosen.
    OwnGame,
    /// A mistake in the record of this game and id.
    Mistake(&'static str, Id),
    /// Ever harder drills, to find where the player's path begins.
    Test,
}

/// What a right answer has brought about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gain {
    Nothing,
    /// It had help, and so does not count.
    Uncounted,
    Review,
    Skill,
    /// By its place in the path.
    Chapter(usize),
    /// It was the test's last.
    Placement,
}

impl Plan {
    /// The name under which a tab remembers the pending drill, and the first: a step or a seed.
    pub(super) fn first(self) -> (String, u64) {
        match self {
            Self::Basics => (BASICS.to_owned(), 0),
            Self::Skill(skill) => (skill.id.to_owned(), random()),
            Self::Unnamed(skill) => ([skill.id, "/unnamed"].concat(), random()),
            Self::OwnGame | Self::Mistake(..) => (own_games::ADDRESS.to_owned(), 0),
            Self::Test => (TEST.to_owned(), 0),
        }
    }

    /// The steps of a plan that has an end.
    pub(super) fn steps<T: Teacher>(self) -> Option<usize> {
        match self {
            Self::Basics => Some(T::BASIC_STEPS),
            Self::Test => Some(tested(T::CHAPTERS).len()),
            Self::Skill(_) | Self::Unnamed(_) | Self::OwnGame | Self::Mistake(..) => None,
        }
    }

    /// The drill of a step or a seed, unless there is no longer one to ask.
    pub(super) async fn drill<T: Teacher>(
        self,
        classroom: Classroom<T>,
        pending: u64,
    ) -> Result<Option<Drill<T::Engine>>, LoadFailed> {
        classroom.teacher.load().await?;
        Ok(Some(match self {
            Self::Basics => {
                classroom
                    .drill(Subject::Basics(pending as usize), 0)
                    .await?
            }
            Self::Skill(skill) => classroom.drill(Subject::Skill(skill.id), pending).await?,
            Self::Unnamed(skill) => classroom.unnamed_drill(skill.id, pending).await?,
            Self::Test => {
                let place = tested(T::CHAPTERS)[pending as usize];
                let skill = skills(T::CHAPTERS).nth(place).ok_or(LoadFailed)?;
                classroom.unnamed_drill(skill.id, random()).await?
            }
            Self::OwnGame => return Ok(own_games::chosen(classroom.game.variant)),
            Self::Mistake(game, id) => {
                return Ok(own_games::choose_mistake(classroom, game, id).await);
            }
        }))
    }

    /// Records a right answer to a step or a seed, and gives the next.
    pub(super) fn credit<T: Teacher>(
        self,
        variant: &'static Variant,
        (pending, was_helped): (u64, bool),
    ) -> (u64, Gain) {
        let next = (pending + 1) % self.steps::<T>().unwrap_or(1) as u64;
        match self {
            Self::Basics if next == 0 => {
                let before = Progress::of(variant);
                progress::complete(variant, &[BASICS]);
                (next, gain(&before, BASICS, T::CHAPTERS))
            }
            Self::Basics => (next, Gain::Nothing),
            Self::Skill(_) | Self::Unnamed(_) if was_helped => (random(), Gain::Uncounted),
            Self::Skill(skill) | Self::Unnamed(skill) => {
                let before = Progress::of(variant);
                progress::count_right(variant, skill.id);
                (random(), gain(&before, skill.id, T::CHAPTERS))
            }
            Self::OwnGame | Self::Mistake(..) => {
                own_games::mark_chosen_done(variant);
                (0, Gain::Nothing)
            }
            Self::Test => {
                let passed = skills(T::CHAPTERS).take(tested(T::CHAPTERS)[pending as usize] + 1);
                progress::complete(variant, &Vec::from_iter(passed.map(|skill| skill.id)));
                (
                    next,
                    if next == 0 {
                        Gain::Placement
                    } else {
                        Gain::Nothing
                    },
                )
            }
        }
    }
}

fn tested(chapters: &[Chapter]) -> Vec<usize> {
    placement(skills(chapters).count())
}

fn gain(before: &Progress, skill: &str, chapters: &[Chapter]) -> Gain {
    let after = Progress::of(before.variant);
    let (old, new) = (before.standing(skill), after.standing(skill));
    let is_finished = |chapter: &Chapter| {
        chapter.skills.len() > 1 && after.has_finished(chapter) && !before.has_finished(chapter)
    };
    match chapters.iter().position(is_finished) {
        Some(chapter) => Gain::Chapter(chapter),
        None if skill == BASICS || new.is_learnt() && !old.is_learnt() => Gain::Skill,
        None if new.is_learnt() && new != old => Gain::Review,
        None => Gain::Nothing,
    }
}
