//! A run of Rush as a game, so that it is a record like any other. Its positions come from
//! [`midend::rush_position`].

use std::{fmt, str::FromStr};

use midend::{Deal, Engine, Explains, Explanation};
use play::{Day, Game, Rng, Status};
use serde::{Deserialize, Serialize};

pub const LIVES: usize = 3;
pub const MILLIS: u32 = 180_000;

/// Its number is the level of a run's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Timed,
    Untimed,
}

/// What a run is played on, written `timed:SEED` or `untimed:SEED`. The seed gives only the
/// positions still to come: a miss holds its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Course {
    pub form: Form,
    pub seed: u64,
}

/// Written `go`, `+`, `-` and the miss as JSON, or `time`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Start,
    Right,
    Miss(Miss),
    TimeUp,
}

/// A position that cost a life.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Miss {
    pub puzzle: String,
    /// The moves that lead to it.
    pub moves: Vec<String>,
    /// The player's moves, of which the last was wrong. There are none if they passed.
    pub answer: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Rush {
    pub course: Course,
    /// Whether each answer was right, in order.
    pub answers: Vec<bool>,
    pub misses: Vec<Miss>,
    status: Status,
}

/// A text that is no course or move, or a move out of turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Invalid;

impl Course {
    pub fn daily(form: Form, day: Day) -> Self {
        let seed = u64::from(day.number().cast_unsigned());
        Self { form, seed }
    }

    pub fn deal(self) -> Deal {
        Deal::new(&self, self.form as u8).with_moves(&[Move::Start])
    }
}

impl Miss {
    pub fn new(position: Deal, answer: Vec<String>) -> Self {
        Self {
            puzzle: position.puzzle,
            moves: position.moves,
            answer,
        }
    }

    pub fn position(&self) -> Deal {
        Deal::new(&self.puzzle, 0).with_moves(&self.moves)
    }
}

impl Rush {
    pub fn lives(&self) -> usize {
        LIVES - self.misses.len()
    }
}

impl Game for Rush {
    type Puzzle = Course;
    type Move = Move;
    type Refusal = Invalid;

    fn start(course: &Course) -> Self {
        Self {
            course: *course,
            answers: Vec::new(),
            misses: Vec::new(),
            status: Status::Ready,
        }
    }

    /// A run has a score and no losers, so every end is a win.
    fn play(&mut self, action: &Move) -> Result<(), Invalid> {
        match (self.status, action) {
            (Status::Ready, Move::Start) => self.status = Status::Playing,
            (Status::Playing, Move::Right) => self.answers.push(true),
            (Status::Playing, Move::Miss(miss)) => {
                self.answers.push(false);
                self.misses.push(miss.clone());
                if self.lives() == 0 {
                    self.status = Status::Won;
                }
            }
            (Status::Playing, Move::TimeUp) if self.course.form == Form::Timed => {
                self.status = Status::Won;
            }
            _ => return Err(Invalid),
        }
        Ok(())
    }

    fn status(&self) -> Status {
        self.status
    }
}

impl Explains for Rush {
    type Topic = ();
    type Chip = ();
    type Mark = ();
    type Offer = ();
}

/// A run asks nothing of a worker: its positions are their own game's work.
impl Engine for Rush {
    type Order = ();
    type Problem = ();
    type Position = ();
    type Transcript = ();
    type Review = ();
    type Query = ();
    type Answer = ();

    const DEALER: &'static str = "";
    const TUTOR: &'static str = "";

    fn deal((): &(), _: &mut Rng) -> Result<Deal, ()> {
        Err(())
    }

    fn explain((): &()) -> Option<Explanation<Self>> {
        None
    }

    fn review((): &()) -> Option<()> {
        None
    }

    fn answer((): &()) {}

    fn score(&self) -> u32 {
        (self.answers.len() - self.misses.len()) as u32
    }

    fn next_move(&self, (): &(), _: usize) -> Option<Move> {
        None
    }
}

impl fmt::Display for Course {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.form {
            Form::Timed => write!(f, "timed:{}", self.seed),
            Form::Untimed => write!(f, "untimed:{}", self.seed),
        }
    }
}

impl FromStr for Course {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let (form, seed) = match text.split_once(':') {
            Some(("timed", seed)) => (Form::Timed, seed),
            Some(("untimed", seed)) => (Form::Untimed, seed),
            _ => return Err(Invalid),
        };
        let seed = seed.parse().map_err(|_| Invalid)?;
        Ok(Self { form, seed })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start => f.write_str("go"),
            Self::Right => f.write_str("+"),
            Self::Miss(miss) => {
                let json = serde_json::to_string(miss).map_err(|_| fmt::Error)?;
                // A move has no white space.
                write!(f, "-{}", json.replace(' ', r"\u0020"))
            }
            Self::TimeUp => f.write_str("time"),
        }
    }
}

impl FromStr for Move {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        match text {
            "go" => Ok(Self::Start),
            "+" => Ok(Self::Right),
            "time" => Ok(Self::TimeUp),
            _ => {
                let json = text.strip_prefix('-').ok_or(Invalid)?;
                (serde_json::from_str(json).map(Self::Miss)).map_err(|_| Invalid)
            }
        }
    }
}
