//! The values of version 1. Each is a JSON object whose `v` is 1.

use play::Day;
use serde::{Deserialize, de::DeserializeOwned};

#[derive(Deserialize)]
struct Version {
    v: u32,
}

pub fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    let is_ours = serde_json::from_str(text).is_ok_and(|Version { v }| v == 1);
    serde_json::from_str(text).ok().filter(|_| is_ours)
}

/// `setting:NAME`, `annex:GAME/ID`, `side:KIND:GAME/PLACE` or `aside:KEY:HASH`. An annex has entries
/// in the form of a save's moves: `hint@MOVES`, `check@MOVES`, and Sudoku's marks.
#[derive(Deserialize)]
pub struct Text {
    pub value: String,
    /// When a setting was chosen. Release 1 does not say.
    #[serde(default)]
    pub chosen: u64,
}

/// `map:NAME`: names, ranks and values.
#[derive(Deserialize)]
pub struct Map {
    pub entries: Vec<(String, u64, String)>,
}

/// `save:GAME/PLACE`, or `past:GAME/PLACE` on its way to the archive. PLACE is `current`, a daily's
/// date, or in hexadecimal the fingerprint of a link or of the id.
#[derive(Deserialize)]
pub struct Save {
    pub id: u64,
    pub level: u8,
    pub elapsed: u32,
    pub hints: u32,
    pub assisted: bool,
    /// False for a link, for another try, and for a daily that another has displaced.
    pub ranked: bool,
    pub started: Option<Day>,
    pub draft: String,
    pub puzzle: String,
    /// `MILLISECONDS:MOVE` and a space, for each move.
    pub moves: String,
    /// Release 1 does not say.
    #[serde(default)]
    pub played: u64,
    /// Whether the player went on to another game in its place.
    #[serde(default)]
    pub left: bool,
}

/// The entries of a save's moves or of an annex.
pub fn timed(text: &str) -> Option<Vec<(u32, &str)>> {
    let entries = text.split_terminator(' ').map(|entry| {
        let (millis, text) = entry.split_once(':')?;
        Some((millis.parse().ok()?, text))
    });
    entries.collect()
}

/// A line of `results:SERIES:SHARD`: seven hexadecimal numbers, and a semicolon.
pub struct ResultLine {
    /// The save's, or a daily's day.
    pub id: u64,
    pub finished: u64,
    pub day: Day,
    pub level: u8,
    pub won: bool,
    pub assisted: bool,
    /// For a daily, whether it was on time.
    pub ranked: bool,
    pub millis: u32,
    pub score: u32,
}

/// The lines that can be read, and whether that is all of the value, unless it is of a later version.
pub fn results(text: &str) -> Option<(Vec<ResultLine>, bool)> {
    #[derive(Deserialize)]
    struct Results {
        results: String,
    }

    let whole = read(text)
        .and_then(|Results { results }| results.split_terminator(';').map(line).collect());
    if let Some(lines) = whole {
        return Some((lines, true));
    }
    if serde_json::from_str(text).is_ok_and(|Version { v }| v > 1) {
        return None;
    }
    // What follows the last semicolon may have been cut short.
    let (lines, _) = text.rsplit_once(';')?;
    Some((lines.split([';', '"']).filter_map(line).collect(), false))
}

fn line(text: &str) -> Option<ResultLine> {
    let numbers = text
        .split(' ')
        .map(|field| u64::from_str_radix(field, 16).ok());
    let numbers: Vec<u64> = numbers.collect::<Option<_>>()?;
    let [id, finished, day, level, flags @ ..8, millis, score] = numbers[..] else {
        return None;
    };
    Some(ResultLine {
        id,
        finished,
        day: Day::FIRST.plus(u32::try_from(day).ok()?.cast_signed()),
        level: level.try_into().ok()?,
        won: flags & 1 != 0,
        assisted: flags & 2 != 0,
        ranked: flags & 4 != 0,
        millis: millis.try_into().ok()?,
        score: score.try_into().ok()?,
    })
}
