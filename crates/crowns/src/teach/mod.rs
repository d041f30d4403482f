//! Lessons, drills and the review of a finished game.

mod assessment;
mod basics;
mod drill;
mod goal;
mod judge;
mod lesson;
pub(crate) mod review;

use midend::{Deal, Drill, Moment, Teaches, Verdict, assessment::Assessment};
use play::Rng;
use serde::{Deserialize, Serialize};

use crate::{Crowns, Move, Technique};
use review::{Transcript, review};

pub use basics::Basic;
pub(crate) use drill::puzzle_needing;
pub use goal::Goal;
pub use lesson::Lesson;

/// What a drill is to be about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exercise {
    Basics(Basic),
    Technique(Technique),
}

impl Teaches for Crowns {
    type Exercise = Exercise;
    type AnswerKey = Goal;

    #[rustfmt::skip]
    const RUSH: &[Exercise] = {
        use {Exercise::Technique as Of, Technique::*};
        &[
            Of(LastCell), Of(LastCell), Of(LastCell), Of(RegionInLine), Of(RegionInLine),
            Of(RegionInLine), Of(LineInRegion), Of(LineInRegion), Of(CommonReach), Of(CommonReach),
            Of(CommonReach), Of(TwoRegions), Of(TwoLines), Of(TwoRegions), Of(TwoLines),
            Of(CommonReach), Of(ManyRegions), Of(ManyLines), Of(DeadEnd),
        ]
    };

    fn drill(exercise: &Exercise, rng: &mut Rng) -> Option<Drill<Self>> {
        match *exercise {
            Exercise::Basics(basic) => basic.drill(),
            Exercise::Technique(technique) => drill::fresh(technique, rng),
        }
    }

    fn judge(drill: &Drill<Self>, moves: &[Move]) -> Verdict<Self> {
        judge::judge(drill, moves).unwrap_or(Verdict::Open)
    }

    fn moments(transcript: &Transcript) -> Vec<Moment<Self>> {
        review(transcript).map_or_else(Vec::new, |review| review.moments)
    }

    fn moment_at(transcript: &Transcript, moves: usize) -> Option<Moment<Self>> {
        review::moment_at(transcript, moves)
    }

    fn question(position: &Deal) -> Option<Drill<Self>> {
        drill::question(position)
    }

    fn assess(transcript: &Transcript) -> Option<Assessment> {
        assessment::assess(transcript)
    }

    fn usual_par(level: u8) -> Option<u32> {
        assessment::usual_par(level)
    }
}
