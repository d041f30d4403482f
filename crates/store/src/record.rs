//! A game as it is stored: one record, under its id, for life.

use std::{fmt, str::FromStr};

use play::Day;
use serde::{Deserialize, Serialize};

use crate::{key, log::Log};

/// Tells a game from any other of its kind. It is written in hexadecimal.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Id(u64);

impl Id {
    /// The id of these random bits, of which it keeps 48.
    pub fn new(bits: u64) -> Self {
        Self(bits & 0xFFFF_FFFF_FFFF)
    }

    /// The id of the first try at a daily, which is thus one game on every device.
    pub fn of_daily(day: Day) -> Self {
        Self(day.number().cast_unsigned().into())
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

impl FromStr for Id {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(Self::new)
    }
}

/// How the player came by a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Dealt,
    Daily(Day),
    /// From a link or a file.
    Linked,
    Typed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Attempt {
    First,
    /// A first try that the statistics have never counted.
    Uncounted,
    /// Another try at the puzzle of that record.
    Retry(Id),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Won,
    Lost,
    GivenUp,
}

/// The last entry of a game. It holds what only the rules and the clocks could say, so that a
/// result can be read without them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct End {
    pub verdict: Verdict,
    /// Points in Minesweeper, mistakes in Sudoku and Crowns, guesses in the word game.
    pub score: u32,
    /// The player's date.
    pub day: Day,
    /// Milliseconds since 1970.
    pub finished: u64,
}

/// Once it has its [`End`], a record never changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The name of the rules and the list of results, such as `sudoku` or `wordle-en`.
    pub game: String,
    pub id: Id,
    pub origin: Origin,
    pub attempt: Attempt,
    /// The record that this was a copy of, until they went two ways on two devices.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub branch_of: Option<Id>,
    /// The puzzle itself, never a seed, in its engine's text form.
    pub puzzle: String,
    /// The game's own code for the level.
    pub level: u8,
    /// The player's date when play began. Another try has the date of the first.
    pub started: Option<Day>,
    /// Whether a move has taken it past [`play::Status::Ready`].
    pub is_under_way: bool,
    /// The milliseconds for which the puzzle has been on screen.
    pub clock: u32,
    /// When it was dealt or last played, in milliseconds since 1970. It only rises.
    pub played: u64,
    /// Input that is not a move yet, such as a half-typed word.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub draft: String,
    pub log: Log,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub end: Option<End>,
}

impl Record {
    /// A first try, dealt at `wall` milliseconds since 1970.
    pub fn new(game: &str, id: Id, origin: Origin, puzzle: String, level: u8, wall: u64) -> Self {
        Self {
            game: game.to_owned(),
            id,
            origin,
            attempt: Attempt::First,
            branch_of: None,
            puzzle,
            level,
            started: None,
            is_under_way: false,
            clock: 0,
            played: wall,
            draft: String::new(),
            log: Log::default(),
            end: None,
        }
    }

    /// Whether the player has put something into it, and has not finished it.
    pub fn is_in_progress(&self) -> bool {
        self.end.is_none() && (self.is_under_way || !self.draft.is_empty())
    }

    /// Whether the player has only looked at it.
    pub fn is_untouched(&self) -> bool {
        self.end.is_none() && !self.is_in_progress() && !self.log.has_help()
    }

    /// The id that it shares with the branches of the same game.
    pub fn root(&self) -> Id {
        self.branch_of.unwrap_or(self.id)
    }

    /// Notes that it was played at `wall`, even if the device's clock has gone back.
    pub fn touch(&mut self, wall: u64) {
        self.played = wall.max(self.played.saturating_add(1));
    }

    /// Its game and its id, as in `sudoku/9f31c07a52`.
    pub fn name(&self) -> String {
        format!("{}/{}", self.game, self.id)
    }

    pub(crate) fn key(&self) -> String {
        Self::key_of(&self.game, self.id)
    }

    pub(crate) fn key_of(game: &str, id: Id) -> String {
        format!("{}{game}/{id}", key::GAME)
    }
}
