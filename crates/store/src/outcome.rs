//! The result of a finished game, and what it counts for.

use std::cmp::Reverse;

use play::Day;

use crate::record::{Attempt, Id, Origin, Record, Verdict};

/// A result outlasts its record, and every figure is derived from results.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Outcome {
    pub id: Id,
    pub attempt: Attempt,
    pub origin: Origin,
    pub branch_of: Option<Id>,
    pub verdict: Verdict,
    /// Milliseconds since 1970.
    pub finished: u64,
    /// A daily's own day, or else the player's date at the finish.
    pub day: Day,
    pub level: u8,
    pub is_assisted: bool,
    /// Whether it is a daily that was begun after its day, or not finished by the end of the next.
    pub is_late: bool,
    pub millis: u32,
    pub score: u32,
}

/// What a result counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// It is among the games played, won and lost.
    pub is_counted: bool,
    /// It can be a best time, or the fewest guesses.
    pub can_set_record: bool,
    /// It keeps the streak of days.
    pub keeps_streak: bool,
}

impl Record {
    pub fn outcome(&self) -> Option<Outcome> {
        let end = self.end?;
        let (day, is_late) = match self.origin {
            Origin::Daily(day) => {
                let started = self.started.unwrap_or(end.day);
                (day, started > day || end.day > day.plus(1))
            }
            Origin::Dealt | Origin::Linked | Origin::Typed => (end.day, false),
        };
        Some(Outcome {
            id: self.id,
            attempt: self.attempt,
            origin: self.origin,
            branch_of: self.branch_of,
            verdict: end.verdict,
            finished: end.finished,
            day,
            level: self.level,
            is_assisted: self.log.has_help(),
            is_late,
            millis: self.clock,
            score: end.score,
        })
    }
}

impl Outcome {
    /// The one rule that every screen asks. Only a first try at a puzzle that the app chose counts.
    pub fn standing(&self) -> Standing {
        let is_ours = self.is_daily() || self.origin == Origin::Dealt;
        let is_counted = is_ours && self.attempt == Attempt::First;
        let is_timely_win = self.is_won() && !self.is_late;
        Standing {
            is_counted,
            can_set_record: is_counted && is_timely_win && !self.is_assisted,
            keeps_streak: self.is_daily() && is_timely_win,
        }
    }

    pub fn is_won(&self) -> bool {
        self.verdict == Verdict::Won
    }

    pub fn is_daily(&self) -> bool {
        matches!(self.origin, Origin::Daily(_))
    }

    pub fn is_retry(&self) -> bool {
        matches!(self.attempt, Attempt::Retry(_))
    }

    pub fn root(&self) -> Id {
        self.branch_of.unwrap_or(self.id)
    }

    /// Whether both tell of the same end of the same game.
    pub fn is_same_ending(&self, other: &Self) -> bool {
        let ending = |it: &Self| (it.id, it.finished, it.millis, it.is_won());
        ending(self) == ending(other)
    }

    /// Of two endings of one game, the lesser is the better: a win, on time, without help and faster,
    /// or else the loss that went on for longer.
    pub(crate) fn faults(&self) -> impl Ord + use<> {
        let as_a_win = self.is_won().then_some((self.is_assisted, self.millis));
        let as_a_loss = (Reverse(self.millis), self.finished, Reverse(*self));
        (!self.is_won(), self.is_late, as_a_win, as_a_loss)
    }
}
