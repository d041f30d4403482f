use serde::Serialize;

use crate::{Day, Json, Status};

/// The format version of every value that this release writes.
pub(crate) const VERSION: u32 = 1;

/// No stored value can be longer than a browser's whole quota.
pub(crate) const LONGEST_VALUE: usize = 6_000_000;

/// Why a stored value cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unreadable {
    #[error("it is damaged")]
    Damaged,
    #[error("it is from a newer release")]
    Newer,
}

/// A game as it is stored. It can be listed without knowing its rules; [`crate::Session`] plays it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Save {
    pub(crate) v: u32,
    pub(crate) id: u64,
    pub(crate) level: u8,
    pub(crate) status: Status,
    pub(crate) elapsed: u32,
    pub(crate) hints: u32,
    pub(crate) assisted: bool,
    pub(crate) ranked: bool,
    /// The player's date when play began.
    pub(crate) started: Option<Day>,
    pub(crate) draft: String,
    pub(crate) puzzle: String,
    /// `milliseconds:move` for each move, with a space after it. The times only rise.
    pub(crate) moves: String,
}

impl Save {
    pub(crate) fn read(text: &str) -> Result<Self, Unreadable> {
        Self::from_json(&read(text)?).ok_or(Unreadable::Damaged)
    }

    fn from_json(json: &Json) -> Option<Self> {
        let text = |name| Some(json.field(name)?.text()?.to_owned());
        Some(Self {
            v: VERSION,
            id: json.field("id")?.integer()?,
            level: json.field("level")?.integer()?,
            status: match json.field("status")?.text()? {
                "ready" => Status::Ready,
                "playing" => Status::Playing,
                "won" => Status::Won,
                "lost" => Status::Lost,
                _ => return None,
            },
            elapsed: json.field("elapsed")?.integer()?,
            hints: json.field("hints")?.integer()?,
            assisted: json.field("assisted")?.bool()?,
            ranked: json.field("ranked")?.bool()?,
            started: match json.field("started")? {
                Json::Null => None,
                day => Some(Day::FIRST.plus(day.integer()?)),
            },
            draft: text("draft")?,
            puzzle: text("puzzle")?,
            moves: text("moves")?,
        })
    }

    /// Tells this game from any other.
    #[doc(hidden)]
    pub fn id(&self) -> u64 {
        self.id
    }

    /// Tells this game, after these moves, from any other game or moment.
    #[doc(hidden)]
    pub fn turn(&self) -> u64 {
        self.id ^ crate::slot::fingerprint(&self.moves)
    }

    /// The player's date when play began.
    #[doc(hidden)]
    pub fn started(&self) -> Option<Day> {
        self.started
    }

    /// Whether it counts for the records, outside a daily's place.
    #[doc(hidden)]
    pub fn is_ranked(&self) -> bool {
        self.ranked
    }

    /// The puzzle's text.
    #[doc(hidden)]
    pub fn puzzle(&self) -> &str {
        &self.puzzle
    }

    /// The text of each move.
    #[doc(hidden)]
    pub fn moves(&self) -> impl Iterator<Item = &str> {
        self.timed_moves().flatten().map(|(_, action)| action)
    }

    /// The game's own code for the level.
    pub fn level(&self) -> u8 {
        self.level
    }

    pub fn status(&self) -> Status {
        self.status
    }

    /// Milliseconds of play when it was saved.
    pub fn elapsed(&self) -> u32 {
        self.elapsed
    }

    /// Whether the player has put anything into this game, and has not finished it.
    pub fn in_progress(&self) -> bool {
        self.status == Status::Playing || (self.status == Status::Ready && !self.draft.is_empty())
    }

    /// Whether this save, which has taken in `other`, holds moves or help that `other` lacks.
    pub fn is_ahead_of(&self, other: &Self) -> bool {
        (&self.moves, self.assisted) != (&other.moves, other.assisted)
    }

    pub(crate) fn timed_moves(&self) -> impl Iterator<Item = Option<(u32, &str)>> {
        self.moves.split_terminator(' ').map(|entry| {
            let (time, action) = entry.split_once(':')?;
            Some((time.parse().ok()?, action))
        })
    }
}

/// Reads a value of this release's format version.
fn read(text: &str) -> Result<Json, Unreadable> {
    if text.len() > LONGEST_VALUE {
        return Err(Unreadable::Damaged);
    }
    versioned(text)
}

/// Reads the text in one field of such a value.
pub(crate) fn read_field(text: &str, name: &str) -> Result<String, Unreadable> {
    let json = read(text)?;
    let field = json.field(name).and_then(Json::text);
    field.map(str::to_owned).ok_or(Unreadable::Damaged)
}

pub(crate) fn versioned(text: &str) -> Result<Json, Unreadable> {
    let json = Json::parse(text).ok_or(Unreadable::Damaged)?;
    match json.field("v").and_then(Json::integer) {
        Some(VERSION) => Ok(json),
        Some(v) if v > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

pub(crate) fn write<T: Serialize>(value: &T) -> String {
    // Our formats are structs of strings and integers, which always serialise.
    serde_json::to_string(value).unwrap_or_default()
}
