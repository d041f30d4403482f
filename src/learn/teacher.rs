use leptos::prelude::*;
use midend::{Drill, Frame, Source, Teaches};
use play::Game;

use super::coaching::Assessed;
use crate::{
    frame::{ActiveGame, Chapter, Manifest, Narrator},
    platform::loading::LoadFailed,
};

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
    type Engine: Assessed;

    const MANIFEST: &'static Manifest;
    /// The first begins with [`coach::BASICS`].
    const CHAPTERS: &'static [Chapter];
    /// That of its Rush, if it has one.
    const RUSH: Option<&'static Manifest> = None;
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

    /// One that needs this very skill, where the game can deal such a thing.
    fn puzzle_needing(self, _skill: &str) -> Option<Source<Self::Engine>> {
        None
    }

    /// The move that a second tap on the same cell would make of this one.
    fn second_tap(_first: &MoveOf<Self>) -> Option<MoveOf<Self>> {
        None
    }
}

type MoveOf<T> = <<T as Teacher>::Engine as Game>::Move;
