use std::fmt;

use crate::Day;

/// The result of a finished game: one line of the log from which all records are derived.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Unique in its series. A daily's is its day's number.
    pub id: u64,
    /// Milliseconds since 1970, UTC.
    pub finished: u64,
    /// A daily's own day; otherwise the player's date at the finish.
    pub day: Day,
    /// The game's own code for the level.
    pub level: u8,
    pub won: bool,
    /// Played with help, so it sets no best time.
    pub assisted: bool,
    /// It counts for records and streaks: not a shared puzzle, a retry or a daily played late.
    pub ranked: bool,
    pub millis: u32,
    /// Points in Minesweeper, mistakes in Sudoku, guesses in the word game.
    pub score: u32,
}

impl Outcome {
    pub(crate) fn parse(line: &str) -> Option<Self> {
        let mut fields = line.split(' ');
        let mut next = || u64::from_str_radix(fields.next()?, 16).ok();
        let (id, finished, day, level, flags) = (next()?, next()?, next()?, next()?, next()?);
        let outcome = Self {
            id,
            finished,
            day: Day::FIRST.plus(u32::try_from(day).ok()?.cast_signed()),
            level: level.try_into().ok()?,
            won: flags & 1 != 0,
            assisted: flags & 2 != 0,
            ranked: flags & 4 != 0,
            millis: next()?.try_into().ok()?,
            score: next()?.try_into().ok()?,
        };
        (flags < 8 && fields.next().is_none()).then_some(outcome)
    }
}

/// Seven hexadecimal numbers, which keeps a result under 50 characters.
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let flags =
            u64::from(self.won) | u64::from(self.assisted) << 1 | u64::from(self.ranked) << 2;
        let day = self.day.number().cast_unsigned();
        write!(f, "{:x}", self.id)?;
        let (level, millis, score) = (self.level.into(), self.millis.into(), self.score.into());
        [self.finished, day.into(), level, flags, millis, score]
            .iter()
            .try_for_each(|field| write!(f, " {field:x}"))
    }
}
