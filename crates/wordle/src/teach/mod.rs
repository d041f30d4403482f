//! Lessons, drills and the review.
//!
//! A drill is answered with a guess, and its goal says which guesses are right.

mod assessment;
mod basics;
mod goal;
mod moments;
mod position;
pub(crate) mod review;
pub(crate) mod transcript;
pub(crate) mod verdict;

use midend::{Deal, Drill, Moment, Teaches, Verdict, assessment::Assessment};
use play::{Rng, say};
use serde::{Deserialize, Serialize};

use crate::{
    Language, Move, Word, WordList, Wordle,
    explain::{Line, Skill},
};
use position::AnswerKey;
use transcript::Transcript;

pub use basics::BASICS_STEPS;

pub use crate::generate::ChapterWord;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lesson {
    /// A step of the first lesson, from 0.
    Basics(usize),
    Skill(Skill),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    lesson: Lesson,
    language: Language,
    answers: Vec<Word>,
}

impl Exercise {
    pub fn new(lesson: Lesson, list: &WordList) -> Self {
        Self {
            lesson,
            language: list.language(),
            answers: list.answers(),
        }
    }
}

impl Teaches for Wordle {
    type Exercise = Exercise;
    type AnswerKey = AnswerKey;

    fn drill(exercise: &Exercise, rng: &mut Rng) -> Option<Drill<Self>> {
        let Exercise {
            language, answers, ..
        } = exercise;
        match exercise.lesson {
            Lesson::Basics(step) => basics::step(*language, answers, step),
            Lesson::Skill(skill) => position::search(skill, *language, answers, rng),
        }
    }

    fn judge(drill: &Drill<Self>, moves: &[Move]) -> Verdict<Self> {
        match moves.last() {
            Some(&Move::Guess(word)) => drill.key.judge(word, drill.answer.topic),
            _ => Verdict::Open,
        }
    }

    fn moments(transcript: &Transcript) -> Vec<Moment<Self>> {
        moments::of(transcript).unwrap_or_default()
    }

    fn moment_at(transcript: &Transcript, moves: usize) -> Option<Moment<Self>> {
        moments::moment_at(transcript, moves)
    }

    /// Logic proves no guess, and the tasks name no skill as they are.
    fn question(_: &Deal) -> Option<Drill<Self>> {
        None
    }

    fn assess(transcript: &Transcript) -> Option<Assessment> {
        assessment::assess(transcript)
    }

    fn usual_par(_: u8) -> Option<u32> {
        None
    }
}

/// A skill in general, and how to spot it.
pub fn idea(skill: Skill) -> Line {
    match skill {
        Skill::Marks => say!(idea.marks),
        Skill::LastPlace => say!(idea.last_place),
        Skill::Repeats => say!(idea.repeats),
        Skill::Vowels => say!(idea.vowels),
        Skill::Shapes => say!(idea.shapes),
        Skill::Trap => say!(idea.trap),
    }
}
