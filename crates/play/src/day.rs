use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use time::{Date, Month};

/// The Julian day number of 2026-01-01.
const FIRST_JULIAN: i32 = 2_461_042;
/// The days from 1970-01-01 to then.
const FIRST_SINCE_1970: i32 = 20_454;

/// A calendar date with no time zone, written `2026-03-30`.
///
/// ```
/// let day: play::Day = "2026-03-30".parse()?;
/// assert_eq!(day.number(), 88);
/// assert_eq!(day.plus(2).to_string(), "2026-04-01");
/// # Ok::<(), play::NotADate>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Day(i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a date of the form 2026-03-30")]
pub struct NotADate;

impl Day {
    /// 2026-01-01, the day of the first dailies.
    pub const FIRST: Self = Self(0);
    /// The length of a day.
    pub const MILLIS: u64 = 86_400_000;

    pub fn new(year: i32, month: u8, day: u8) -> Result<Self, NotADate> {
        let month = Month::try_from(month).map_err(|_| NotADate)?;
        let date = Date::from_calendar_date(year, month, day).map_err(|_| NotADate)?;
        Ok(Self(date.to_julian_day() - FIRST_JULIAN))
    }

    /// The date in UTC at so many milliseconds since 1970.
    pub fn at(wall: u64) -> Self {
        let days = i32::try_from(wall / Self::MILLIS).unwrap_or(i32::MAX);
        Self(days - FIRST_SINCE_1970)
    }

    /// When it begins in UTC, in milliseconds since 1970.
    pub fn midnight(self) -> u64 {
        u64::try_from(self.0.saturating_add(FIRST_SINCE_1970)).unwrap_or(0) * Self::MILLIS
    }

    /// Days since [`Day::FIRST`], negative before it.
    pub fn number(self) -> i32 {
        self.0
    }

    #[must_use]
    pub fn plus(self, days: i32) -> Self {
        Self(self.0.saturating_add(days))
    }

    /// 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> u8 {
        self.date().weekday().number_days_from_monday()
    }

    /// The year, the month from 1 and the day of the month from 1.
    pub fn parts(self) -> (i32, u8, u8) {
        let (year, month, day) = self.date().to_calendar_date();
        (year, month.into(), day)
    }

    fn date(self) -> Date {
        Date::from_julian_day(self.0.saturating_add(FIRST_JULIAN)).unwrap_or(Date::MAX)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.parts();
        write!(f, "{year:04}-{month:02}-{day:02}")
    }
}

impl FromStr for Day {
    type Err = NotADate;

    fn from_str(text: &str) -> Result<Self, NotADate> {
        let &[y0, y1, y2, y3, b'-', m0, m1, b'-', d0, d1] = text.as_bytes() else {
            return Err(NotADate);
        };
        let number = |digits: &[u8]| {
            digits.iter().try_fold(0, |sum, digit| match digit {
                b'0'..=b'9' => Ok(sum * 10 + i32::from(digit - b'0')),
                _ => Err(NotADate),
            })
        };
        let (month, day) = (number(&[m0, m1])?, number(&[d0, d1])?);
        Self::new(number(&[y0, y1, y2, y3])?, month as u8, day as u8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_day_is_a_thursday() {
        assert_eq!(Day::FIRST.to_string(), "2026-01-01");
        assert_eq!(Day::FIRST.weekday(), 3);
    }

    #[test]
    fn a_day_runs_from_its_midnight_to_the_next() {
        assert_eq!(Day::FIRST.midnight(), 1_767_225_600_000);
        assert_eq!(Day::at(1_767_225_600_000), Day::FIRST);
        assert_eq!(Day::at(1_767_225_599_999), Day::FIRST.plus(-1));
    }

    #[test]
    fn a_date_reads_back() {
        for day in (-800..4000).map(|n| Day::FIRST.plus(n)) {
            assert_eq!(day.to_string().parse(), Ok(day));
        }
    }

    #[test]
    fn only_real_dates_are_read() {
        for text in [
            "2026-02-29",
            "2026-13-01",
            "2026-1-1",
            "+026-01-01",
            "",
            "ññññ-1",
        ] {
            assert_eq!(text.parse::<Day>(), Err(NotADate), "{text}");
        }
    }
}
