//! Lessons, drills and the judging of their answers, and what a finished game can teach.

mod assessment;
mod basics;
mod drills;
pub(crate) mod figures;
mod goal;
mod guesses;
mod judge;
mod lesson;
pub(crate) mod loss;
mod moments;
mod position;
mod puzzles;
pub(crate) mod transcript;

use midend::{Deal, Drill, Moment, Teaches, Verdict, assessment::Assessment};
use play::Rng;
use serde::{Deserialize, Serialize};

use crate::{Minesweeper, Move, explain::Skill};
use transcript::Transcript;

pub use basics::Basics;
pub use goal::Goal;
pub use lesson::Lesson;
pub use puzzles::Chapter;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exercise {
    Basics(Basics),
    Skill(Skill),
}

impl Teaches for Minesweeper {
    type Exercise = Exercise;
    type AnswerKey = Goal;

    #[rustfmt::skip]
    const RUSH: &[Exercise] = {
        use {Exercise::Skill as Of, Skill::*};
        &[
            Of(AllMines), Of(AllMines), Of(AllSafe), Of(AllSafe), Of(LastMines), Of(OneOne),
            Of(OneOne), Of(OneTwo), Of(OneTwo), Of(OneTwoOne), Of(OneOne), Of(OneTwoTwoOne),
            Of(Reduced), Of(Reduced), Of(Hole), Of(Triangle), Of(Reduced), Of(Triangle),
            Of(OneThreeOne), Of(TwoTwoTwo), Of(Squeeze), Of(Chain), Of(CountTheRest),
        ]
    };

    fn drill(exercise: &Exercise, rng: &mut Rng) -> Option<Drill<Self>> {
        match exercise {
            Exercise::Basics(step) => step.drill(),
            Exercise::Skill(skill) => drills::make(*skill, rng),
        }
    }

    fn judge(drill: &Drill<Self>, moves: &[Move]) -> Verdict<Self> {
        judge::judge(drill, moves)
    }

    fn moments(transcript: &Transcript) -> Vec<Moment<Self>> {
        moments::find(transcript).unwrap_or_default()
    }

    fn moment_at(transcript: &Transcript, moves: usize) -> Option<Moment<Self>> {
        moments::moment_at(transcript, moves)
    }

    fn question(position: &Deal) -> Option<Drill<Self>> {
        position::question(position)
    }

    fn assess(transcript: &Transcript) -> Option<Assessment> {
        assessment::assess(transcript)
    }

    fn usual_par(level: u8) -> Option<u32> {
        assessment::usual_par(level)
    }
}
