use leptos::prelude::*;
use midend::{Drill, Engine, Frame, Session, Source, Teaches};

use crate::{
    frame::{ActiveGame, Chapter, Manifest, Narrator},
    platform::loading::LoadFailed,
};

/// The name of every game's first lesson.
pub const BASICS: &str = "basics";

/// What a drill is to be about.
#[derive(Clone, Copy)]
pub enum Subject {
    /// A step of the first lesson, from 0.
    Basics(usize),
    /// A skill of [`Teacher::CHAPTERS`], by its id.
    Skill(&'static str),
}

/// A game's board and words, on a practice game.
pub trait Teacher: Narrator<Self::Engine> {
    type Engine: Teaches;

    const MANIFEST: &'static Manifest;
    /// The first begins with [`BASICS`].
    const CHAPTERS: &'static [Chapter];
    /// How many steps the first lesson has.
    const BASIC_STEPS: usize;

    fn new(game: ActiveGame<Self::Engine>) -> Self;

    /// Fetches anything that the methods below need, such as a list of words.
    async fn load(self) -> Result<(), LoadFailed> {
        Ok(())
    }

    fn exercise(self, subject: Subject) -> Option<<Self::Engine as Teaches>::Exercise>;

    /// The idea of a skill and how to spot it, which a lesson tells before its example's answer.
    fn introduction(
        self,
        skill: &'static str,
        example: &Drill<Self::Engine>,
    ) -> Vec<Frame<Self::Engine>>;

    /// Sets the cursor and the mode for a drill that has just been put on the board.
    fn prepare(self, _drill: &Drill<Self::Engine>) {}

    /// The board, with its keys. It draws the game's marks.
    fn board(self) -> AnyView;

    /// The controls that an answer needs.
    fn controls(self) -> AnyView;

    /// A real puzzle that needs what a chapter taught. For the first chapter, it is an easy game.
    fn puzzle(self, chapter: usize) -> Option<Source<Self::Engine>>;

    /// What the engine needs in order to find the moments of a finished game.
    fn transcript(
        self,
        session: &Session<Self::Engine>,
    ) -> Option<<Self::Engine as Engine>::Transcript>;
}
