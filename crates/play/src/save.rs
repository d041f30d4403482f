use serde::Serialize;

use crate::{Day, Json, Place, Status};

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
    /// When it was last played, in milliseconds since 1970. Release 1 drops this, which leaves 0.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) played: u64,
    /// Whether the player has gone on to another game in its place.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) left: bool,
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Save {
    #[doc(hidden)]
    pub fn text(&self) -> String {
        write(self)
    }

    #[doc(hidden)]
    pub fn read(text: &str) -> Result<Self, Unreadable> {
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
            played: json.field("played").and_then(Json::integer).unwrap_or(0),
            left: json.field("left").and_then(Json::bool).unwrap_or(false),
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

    /// When it was last played, in milliseconds since 1970, or 0 if that is not known.
    #[doc(hidden)]
    pub fn played(&self) -> u64 {
        self.played
    }

    /// Whether the player has gone on to another game in its place.
    #[doc(hidden)]
    pub fn is_left(&self) -> bool {
        self.left
    }

    #[doc(hidden)]
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// The moves with their times, as they are stored.
    #[doc(hidden)]
    pub fn moves_text(&self) -> &str {
        &self.moves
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
        let has_draft = self.status == Status::Ready && !self.draft.is_empty();
        !self.left && (self.status == Status::Playing || has_draft)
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

/// How copies of a game are merged.
#[doc(hidden)]
impl Save {
    pub fn is_same_game(&self, other: &Self) -> bool {
        (self.id, &self.puzzle) == (other.id, &other.puzzle)
    }

    /// Whether this is the same game as `other`, with all of its moves and perhaps more.
    pub fn continues(&self, other: &Self) -> bool {
        self.is_same_game(other) && self.moves.starts_with(&other.moves)
    }

    /// Whether the player has put nothing into it.
    pub fn is_untouched(&self) -> bool {
        self.moves.is_empty() && self.draft.is_empty() && !self.assisted
    }

    /// Takes in all that another copy of this game knows, apart from its moves.
    pub fn take_in(&mut self, other: &Self) {
        if self.moves == other.moves {
            if (other.played, &other.draft) > (self.played, &self.draft) {
                self.draft.clone_from(&other.draft);
            }
            self.elapsed = self.elapsed.max(other.elapsed);
            self.played = self.played.max(other.played);
            self.left |= other.left;
        }
        self.level = self.level.max(other.level);
        self.hints = self.hints.max(other.hints);
        self.assisted |= other.assisted;
        self.ranked &= other.ranked || !self.continues(other);
        self.started = match (self.started, other.started) {
            (Some(ours), Some(theirs)) => Some(ours.min(theirs)),
            (ours, theirs) => ours.or(theirs),
        };
    }

    pub fn leave(&mut self) {
        self.left = true;
    }

    pub fn unrank(&mut self) {
        self.ranked = false;
    }

    /// The places for this game when another has its own. The second is for a game that has gone
    /// two ways.
    pub fn spare_places(&self) -> [Place; 2] {
        let fork = format!("{} {}", self.id, self.moves);
        [Place::of_game(self.id), Place::kept(&fork)]
    }
}

/// Reads a value of this release's format version.
pub(crate) fn read(text: &str) -> Result<Json, Unreadable> {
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
