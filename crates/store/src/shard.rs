//! A year of one series of results, as it is stored. Thirty years must fit in `localStorage`, so a
//! shard is Base64 of [postcard](https://postcard.jamesmunns.com/wire-format).

use base64::{Engine as _, engine::general_purpose::STANDARD_NO_PAD};
use play::Day;
use serde::{Deserialize, Serialize};

use crate::{
    outcome::Outcome,
    record::{Attempt, Id, Origin, Verdict},
};

/// A result, and what has become of it since. Both of those only rise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Packed", into = "Packed")]
pub struct Line {
    pub outcome: Outcome,
    pub fate: Fate,
    /// How many times its replay has been removed or brought back.
    pub removals: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Fate {
    Stands,
    /// Another branch of its game ended better, which makes this one another try.
    Outdone,
    /// Its own record ended better elsewhere.
    Void,
}

impl Line {
    pub fn new(outcome: Outcome) -> Self {
        Self {
            outcome,
            fate: Fate::Stands,
            removals: 0,
        }
    }

    /// The result as the screens see it.
    pub fn shown(&self) -> Option<Outcome> {
        let attempt = match self.fate {
            Fate::Stands => self.outcome.attempt,
            Fate::Outdone => Attempt::Retry(self.outcome.root()),
            Fate::Void => return None,
        };
        Some(Outcome {
            attempt,
            ..self.outcome
        })
    }

    pub fn is_replay_removed(&self) -> bool {
        self.removals % 2 == 1
    }

    /// The year of its shard. No result is in a year before its day's.
    pub fn year(&self) -> i32 {
        let day = self.outcome.day.max(Day::at(self.outcome.finished));
        day.parts().0
    }
}

/// One line for each id, in the order they finished.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Shard(pub Vec<Line>);

impl Shard {
    pub fn merge(&mut self, other: &Self) {
        let lines = &mut self.0;
        lines.extend(&other.0);
        lines.sort_by_key(|line| line.outcome.id);
        lines.dedup_by(|next, kept| {
            let is_twin = next.outcome.id == kept.outcome.id;
            if is_twin {
                *kept = merge_lines(*kept, *next);
            }
            is_twin
        });
        lines.sort_by_key(|line| line.outcome.finished);
    }
}

/// Two lines of one id.
pub fn merge_lines(ours: Line, theirs: Line) -> Line {
    let mut better = std::cmp::min_by_key(ours, theirs, |line| line.outcome.faults());
    if ours.outcome.is_same_ending(&theirs.outcome) {
        better.fate = ours.fate.max(theirs.fate);
        better.removals = ours.removals.max(theirs.removals);
    }
    better
}

impl From<Shard> for String {
    fn from(shard: Shard) -> Self {
        // Writing to a vector fails only for a sequence of unknown length.
        STANDARD_NO_PAD.encode(postcard::to_allocvec(&shard.0).unwrap_or_default())
    }
}

impl TryFrom<String> for Shard {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let bytes = STANDARD_NO_PAD.decode(text).map_err(|_| "not Base64")?;
        (postcard::from_bytes(&bytes).map(Self)).map_err(|_| "not a list of results")
    }
}

/// The order of these fields is the stored format.
#[derive(Serialize, Deserialize)]
struct Packed {
    id: Id,
    finished: u64,
    day: Day,
    level: u8,
    /// Two bits for the origin, two for the verdict, and then help and lateness.
    flags: u8,
    millis: u32,
    score: u32,
    rare: Option<Rare>,
}

type Rare = (Attempt, Option<Id>, Fate, u8);

const USUAL: Rare = (Attempt::First, None, Fate::Stands, 0);

impl From<Line> for Packed {
    fn from(line: Line) -> Self {
        let it = line.outcome;
        let origin = match it.origin {
            Origin::Dealt => 0,
            Origin::Daily(_) => 1,
            Origin::Linked => 2,
            Origin::Typed => 3,
        };
        let (is_assisted, is_late) = (u8::from(it.is_assisted), u8::from(it.is_late));
        let rare = (it.attempt, it.branch_of, line.fate, line.removals);
        Self {
            id: it.id,
            finished: it.finished,
            day: it.day,
            level: it.level,
            flags: origin | (it.verdict as u8) << 2 | is_assisted << 4 | is_late << 5,
            millis: it.millis,
            score: it.score,
            rare: (rare != USUAL).then_some(rare),
        }
    }
}

impl From<Packed> for Line {
    fn from(it: Packed) -> Self {
        let (attempt, branch_of, fate, removals) = it.rare.unwrap_or(USUAL);
        let outcome = Outcome {
            id: it.id,
            attempt,
            origin: match it.flags & 3 {
                0 => Origin::Dealt,
                1 => Origin::Daily(it.day),
                2 => Origin::Linked,
                _ => Origin::Typed,
            },
            branch_of,
            verdict: match it.flags >> 2 & 3 {
                0 => Verdict::Won,
                1 => Verdict::Lost,
                _ => Verdict::GivenUp,
            },
            finished: it.finished,
            day: it.day,
            level: it.level,
            is_assisted: it.flags & 1 << 4 != 0,
            is_late: it.flags & 1 << 5 != 0,
            millis: it.millis,
            score: it.score,
        };
        Self {
            outcome,
            fate,
            removals,
        }
    }
}
