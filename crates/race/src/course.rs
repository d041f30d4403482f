//! How a game went on its way to its end, with nothing of its answer.

use play::Game;
use serde::{Deserialize, Serialize};

/// A letter's mark in the word game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    Absent,
    Present,
    Correct,
}

pub type Row = [Mark; 5];

const MOST_ROWS: usize = 6;
/// The squares of a timed game's strip.
const SQUARES: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Course {
    Timed {
        pace: Pace,
        mistakes: u32,
        hints: u32,
    },
    Guessed {
        rows: Vec<Row>,
        is_hard: bool,
        hints: u32,
    },
}

/// How long each of a puzzle's [`Pace::STEPS`] equal parts took, in tenths of a second. A game that
/// was lost has only those that it reached.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pace(Vec<u32>);

/// The player's own course, with the way back into their game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub course: Course,
    /// For each step or row, how many moves had been played at its longest pause.
    pub pauses: Vec<usize>,
}

/// Where a player fell furthest behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setback {
    /// A step of the pace, from 0, and how much longer it took than the other's.
    Time { step: usize, millis: u32 },
    /// The row, from 0, that gained least beside the other's.
    Guess { row: usize },
}

impl Pace {
    pub const STEPS: usize = 24;

    /// Replays a game, and gives its pace and the [`Run::pauses`]. `progress` says how much of a
    /// position is rightly done, and of how much. A step is reached once, whatever is undone later.
    pub fn of<G: Game>(
        puzzle: &G::Puzzle,
        moves: &[(u32, G::Move)],
        progress: fn(&G) -> (usize, usize),
    ) -> (Self, Vec<usize>) {
        let steps_done = |game: &G| match (game.status(), progress(game)) {
            (play::Status::Won, _) => Self::STEPS,
            (_, (done, all)) => (done * Self::STEPS / all.max(1)).min(Self::STEPS - 1),
        };
        let mut game = G::start(puzzle);
        let given = steps_done(&game);
        let (mut tenths, mut pauses) = (vec![0; given], vec![0; given]);
        let (mut reached, mut last, mut longest) = (0, 0, None);
        for (played, &(millis, ref action)) in moves.iter().enumerate() {
            longest = longest.max(Some((millis.saturating_sub(last), played)));
            last = last.max(millis);
            let _ = game.play(action);
            while tenths.len() < steps_done(&game) {
                tenths.push(last / 100 - reached);
                pauses.push(longest.take().map_or(played, |(_, played)| played));
                reached = last / 100;
            }
        }
        (Self(tenths), pauses)
    }

    /// The clock's milliseconds at the end of each step.
    pub fn times(&self) -> impl Iterator<Item = u32> {
        self.0.iter().scan(0_u32, |millis, tenths| {
            *millis = millis.saturating_add(tenths.saturating_mul(100));
            Some(*millis)
        })
    }

    /// How many steps were done when the clock showed this time.
    pub fn steps_at(&self, millis: u32) -> usize {
        self.times().take_while(|&time| time <= millis).count()
    }

    /// A square for each eighth: green up to the game's mean time, yellow up to twice that, else red.
    fn strip(&self) -> String {
        let sum = |steps: &[u32]| steps.iter().copied().map(u64::from).sum::<u64>();
        let mean = sum(&self.0).div_ceil(SQUARES as u64);
        let square = |steps: &[u32]| match sum(steps) {
            time if time <= mean => "🟩",
            time if time <= 2 * mean => "🟨",
            _ => "🟥",
        };
        self.0.chunks(Self::STEPS / SQUARES).map(square).collect()
    }
}

impl Course {
    pub fn hints(&self) -> u32 {
        let (Self::Timed { hints, .. } | Self::Guessed { hints, .. }) = self;
        *hints
    }

    /// The emoji of its shared text.
    pub fn strip(&self) -> String {
        let symbol = |mark| match mark {
            Mark::Correct => "🟩",
            Mark::Present => "🟠",
            Mark::Absent => "▫️",
        };
        match self {
            Self::Timed { pace, .. } => pace.strip(),
            Self::Guessed { rows, .. } => {
                Vec::from_iter(rows.iter().map(|row| row.map(symbol).concat())).join("\n")
            }
        }
    }

    /// Where this lost most to another course of the same puzzle, if it lost a second or a mark anywhere.
    pub fn setback(&self, other: &Self) -> Option<Setback> {
        match (self, other) {
            (Self::Timed { pace: own, .. }, Self::Timed { pace: other, .. }) => {
                let lost = own
                    .0
                    .iter()
                    .zip(&other.0)
                    .map(|(own, other)| own.saturating_sub(*other));
                let (step, tenths) = lost.enumerate().max_by_key(|&(_, tenths)| tenths)?;
                let millis = tenths.saturating_mul(100);
                (millis >= 1000).then_some(Setback::Time { step, millis })
            }
            (Self::Guessed { rows: own, .. }, Self::Guessed { rows: other, .. }) => {
                let lost = gains(own).zip(gains(other)).map(|(own, other)| other - own);
                // What an opener finds is luck.
                let (row, marks) = lost.enumerate().skip(1).max_by_key(|&(_, marks)| marks)?;
                (marks > 0).then_some(Setback::Guess { row })
            }
            (Self::Timed { .. }, Self::Guessed { .. })
            | (Self::Guessed { .. }, Self::Timed { .. }) => None,
        }
    }

    pub(crate) fn is_well_formed(&self) -> bool {
        match self {
            Self::Timed { pace, .. } => pace.0.len() <= Pace::STEPS,
            Self::Guessed { rows, .. } => rows.len() <= MOST_ROWS,
        }
    }
}

/// What each row added to the best before it, at two for a letter in its place and one for any other.
fn gains(rows: &[Row]) -> impl Iterator<Item = i32> {
    rows.iter().scan(0, |best, row| {
        let gain = (row.iter().map(|&mark| mark as i32).sum::<i32>() - *best).max(0);
        *best += gain;
        Some(gain)
    })
}

impl Setback {
    /// Its place in [`Run::pauses`].
    pub fn index(self) -> usize {
        let (Self::Time { step: index, .. } | Self::Guess { row: index }) = self;
        index
    }
}
