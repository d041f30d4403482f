//! Lessons and drills, on the game's own board and keys.

use leptos::prelude::*;
use midend::{Drill, Frame, Source};
use play::Rng;
use wordle::{
    Wordle,
    explain::Skill,
    teach::{BASICS_STEPS, ChapterWord, Exercise, Lesson, idea},
};

use super::{
    board::{Board, Typing},
    chapters::CHAPTERS,
    input::{Keyboard, dealing::source},
    manifest::MANIFEST,
    words,
};
use crate::{
    frame::{ActiveGame, Chapter, Manifest},
    learn::{Subject, Teacher},
    platform::{loading::LoadFailed, random, time},
};

impl Teacher for Typing {
    type Engine = Wordle;

    const MANIFEST: &'static Manifest = &MANIFEST;
    const CHAPTERS: &'static [Chapter] = CHAPTERS;
    const BASIC_STEPS: usize = BASICS_STEPS;

    fn new(game: ActiveGame<Wordle>) -> Self {
        Typing::new(game)
    }

    async fn load(self) -> Result<(), LoadFailed> {
        words::load(self.words.language).await.map(drop)
    }

    fn exercise(self, subject: Subject) -> Option<Exercise> {
        let lesson = match subject {
            Subject::Basics(step) => Lesson::Basics(step),
            Subject::Skill(name) => Lesson::Skill(Skill::named(name)?),
        };
        Some(Exercise::new(lesson, self.words.list()?))
    }

    fn introduction(self, skill: &'static str, _: &Drill<Wordle>) -> Vec<Frame<Wordle>> {
        let frame = |skill| Frame::new(idea(skill), Vec::new());
        Vec::from_iter(Skill::named(skill).map(frame))
    }

    fn board(self) -> AnyView {
        view! { <Board typing=self /> }.into_any()
    }

    fn controls(self) -> AnyView {
        view! { <Keyboard typing=self /> }.into_any()
    }

    fn puzzle(self, chapter: usize) -> Option<Source<Wordle>> {
        let (kind, list) = (ChapterWord::ALL.get(chapter)?, self.words.list()?);
        Some(source(&kind.deal(
            list,
            time::today(),
            &mut Rng::new(random()),
        )?))
    }
}
