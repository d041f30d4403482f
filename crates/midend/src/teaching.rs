//! What a game adds to its engine in order to teach.

use play::Rng;
use serde::{Deserialize, Serialize};

use crate::{Deal, Engine, Explanation, Frame, Reply, Request, Wire, assessment::Assessment, wire};

/// A position of a Rush is of one of so many rungs of its ladder, and past the top of a few more.
const RUNGS: (usize, usize) = (3, 6);
/// The seeds that it gets.
const TRIES: usize = 8;

/// These functions run in the tutor's worker.
pub trait Teaches: Engine {
    /// Which drill to make: a skill or a step of the first lesson, and all else that making it needs.
    type Exercise: Wire;
    /// What [`Teaches::judge`] needs to know of a drill besides its deal.
    type AnswerKey: Wire;

    /// What the positions of a Rush are about, in rising order. The daily Rush follows from it and
    /// from [`Teaches::drill`].
    const RUSH: &[Self::Exercise] = &[];

    /// A fresh position where the skill applies and nothing from an earlier chapter does. It gives
    /// `None` only past its budget of work, and may then be asked again with another seed.
    fn drill(exercise: &Self::Exercise, rng: &mut Rng) -> Option<Drill<Self>>;

    /// Judges the last of the `moves` that the player has made on a drill.
    fn judge(drill: &Drill<Self>, moves: &[Self::Move]) -> Verdict<Self>;

    /// The places in a finished game that are worth another look, in order.
    fn moments(transcript: &Self::Transcript) -> Vec<Moment<Self>>;

    /// The simplest step after so many of its moves, if logic had one.
    fn moment_at(transcript: &Self::Transcript, moves: usize) -> Option<Moment<Self>>;

    /// A position as a drill that names no skill, and takes any move that logic proves.
    fn question(position: &Deal) -> Option<Drill<Self>>;

    fn assess(transcript: &Self::Transcript) -> Option<Assessment>;

    /// The seconds of a usual par at a level, for a result whose puzzle is not at hand. The page
    /// calls this one.
    fn usual_par(level: u8) -> Option<u32>;
}

/// A position with a task.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Drill<G: Teaches> {
    /// The puzzle, and the moves that lead to the position.
    pub deal: Deal,
    /// What to do, and anything to draw meanwhile.
    pub task: Frame<G>,
    /// What a lesson and "Show me" play. Its first offer is a right answer.
    pub answer: Explanation<G>,
    pub key: G::AnswerKey,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Verdict<G: Engine> {
    /// The move decides nothing: a pencil mark, say, or a part of the answer.
    Open,
    /// Any valid instance of the skill, with its explanation unless that is the drill's own answer.
    Right(Option<Explanation<G>>),
    /// A true move, but not by this skill. It is taken back, and the drill goes on.
    TrueByOtherMeans,
    /// With the reason, to be drawn on the position before the move.
    Wrong(Explanation<G>),
}

/// A place in the player's own game, as a drill on the simplest step that was there.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Moment<G: Teaches> {
    /// How many moves had been played.
    pub moves: usize,
    pub cause: Cause,
    /// The skill's name in addresses.
    pub skill: String,
    pub drill: Drill<G>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    Mistake,
    Hint,
    LongPause,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum LessonRequest<G: Teaches> {
    /// An exercise and a seed.
    Drill(G::Exercise, u64),
    Question(Deal),
    /// The seed of a Rush, and how many of its positions come before.
    Rush(u64, usize),
    /// A drill, and the text of each move made on it.
    Judge(Drill<G>, Vec<String>),
    Moments(G::Transcript),
    MomentAt(G::Transcript, usize),
    Assess(G::Transcript),
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum LessonReply<G: Teaches> {
    Drill(Option<Drill<G>>),
    Verdict(Verdict<G>),
    Moments(Vec<Moment<G>>),
    Assessment(Option<Assessment>),
}

/// The position of a Rush that has so many before it. It is the same on every device.
pub fn rush_position<G: Teaches>(seed: u64, number: usize) -> Option<Drill<G>> {
    let rng = &mut Rng::new(seed ^ (number as u64) << 48);
    let reached = &G::RUSH[..G::RUSH.len().min(number + 1)];
    let choice = if number < G::RUSH.len() {
        RUNGS.0
    } else {
        RUNGS.1
    };
    let rungs = &reached[reached.len().saturating_sub(choice)..];
    (0..TRIES).find_map(|_| {
        let exercise = rungs.get(rng.below(rungs.len().max(1)))?;
        G::question(&G::drill(exercise, rng)?.deal)
    })
}

impl<G: Teaches> LessonRequest<G> {
    fn run(&self) -> LessonReply<G> {
        match self {
            Self::Drill(exercise, seed) => {
                LessonReply::Drill(G::drill(exercise, &mut Rng::new(*seed)))
            }
            Self::Question(position) => LessonReply::Drill(G::question(position)),
            Self::Rush(seed, number) => LessonReply::Drill(rush_position(*seed, *number)),
            Self::Judge(drill, moves) => {
                let moves: Vec<_> = moves.iter().filter_map(|text| text.parse().ok()).collect();
                LessonReply::Verdict(G::judge(drill, &moves))
            }
            Self::Moments(transcript) => LessonReply::Moments(G::moments(transcript)),
            Self::MomentAt(transcript, moves) => {
                LessonReply::Moments(Vec::from_iter(G::moment_at(transcript, *moves)))
            }
            Self::Assess(transcript) => LessonReply::Assessment(G::assess(transcript)),
        }
    }
}

/// [`crate::serve`], for a game that teaches.
pub fn serve_with_lessons<G: Teaches>(request: &[u8]) -> Vec<u8> {
    let reply = wire::decode::<Request<G>>(request).and_then(|request| match request {
        Request::Lesson(bytes) => {
            let lesson = wire::decode::<LessonRequest<G>>(&bytes)?;
            Some(Reply::Lesson(wire::encode(&lesson.run())))
        }
        request => Some(request.run()),
    });
    reply.map_or_else(Vec::new, |reply| wire::encode(&reply))
}
