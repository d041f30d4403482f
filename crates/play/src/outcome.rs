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
    /// Of two results for one game or one daily, the one that stays: a win before a loss, one on
    /// time before a late one, one without help, the faster, and then the earlier.
    #[doc(hidden)]
    #[must_use]
    pub fn or_better(self, other: Self) -> Self {
        let faults = |o: &Self| {
            let as_a_win = o.won.then_some((o.assisted, o.millis));
            let rest = (o.assisted, o.millis, o.score, o.level, o.day);
            (!o.won, !o.ranked, as_a_win, o.finished, rest)
        };
        match faults(&other) < faults(&self) {
            true => other,
            false => self,
        }
    }

    #[doc(hidden)]
    pub fn parse(line: &[u8]) -> Option<Self> {
        let [id, finished, day, level, flags, millis, score] = hexadecimals(line)?;
        let outcome = Self {
            id,
            finished,
            day: Day::FIRST.plus(u32::try_from(day).ok()?.cast_signed()),
            level: level.try_into().ok()?,
            won: flags & 1 != 0,
            assisted: flags & 2 != 0,
            ranked: flags & 4 != 0,
            millis: millis.try_into().ok()?,
            score: score.try_into().ok()?,
        };
        (flags < 8).then_some(outcome)
    }
}

/// Seven numbers with a space between. Home reads years of these, hence one pass over the bytes.
fn hexadecimals(mut line: &[u8]) -> Option<[u64; 7]> {
    let (mut numbers, mut field) = ([0; 7], 0);
    let (mut number, mut has_digit) = (0_u64, false);
    while let [byte, rest @ ..] = line {
        line = rest;
        let digit = match byte {
            b'0'..=b'9' => byte - b'0',
            b'a'..=b'f' | b'A'..=b'F' => (byte & 7) + 9,
            b' ' if has_digit && field < 6 => {
                numbers[field] = number;
                (field, number, has_digit) = (field + 1, 0, false);
                continue;
            }
            _ => return None,
        };
        if number >> 60 != 0 {
            return None;
        }
        (number, has_digit) = (number << 4 | u64::from(digit), true);
    }
    numbers[6] = number;
    (has_digit && field == 6).then_some(numbers)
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
