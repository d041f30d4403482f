//! The streak of days, which forgives a missed day now and then.
//!
//! Nothing of it is stored. It follows from the days that were won, and one more of those never makes
//! it shorter, so devices agree once they have merged, and no merge lets it fall.

use play::Day;

use crate::figures::DAYS_AHEAD;

/// The days won in a row that earn a rest day.
pub const DAYS_FOR_A_REST: u32 = 7;
/// The most rest days that can be banked.
pub const MOST_REST_DAYS: u32 = 2;
const MILESTONES: [u32; 4] = [7, 30, 100, 365];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DailyStreak {
    /// The days that were won. A rest day keeps the streak, and adds nothing to it.
    pub days: u32,
    /// The rest days in the bank.
    pub rest_days: u32,
    /// How many of the days just before the open one were rest days.
    pub just_rested: u32,
    /// The days won since the last that was not.
    in_a_row: u32,
}

impl DailyStreak {
    /// `open_day` is the first that can still be won: today, or yesterday while its game is under way.
    /// This asks about no day before the last gap that rest days could not have bridged.
    pub fn current(mut is_kept: impl FnMut(Day) -> bool, open_day: Day) -> Self {
        let (mut first, mut gap) = (open_day, 0);
        while gap <= MOST_REST_DAYS {
            first = first.plus(-1);
            gap = if is_kept(first) { 0 } else { gap + 1 };
        }
        Self::day_by_day(is_kept, first, open_day)
            .last()
            .unwrap_or_default()
    }

    /// The most days that it has ever had.
    pub fn longest(is_kept: impl FnMut(Day) -> bool, open_day: Day) -> u32 {
        let all = Self::day_by_day(is_kept, Day::FIRST, open_day);
        all.map(|streak| streak.days).max().unwrap_or(0)
    }

    pub fn is_milestone(self) -> bool {
        MILESTONES.contains(&self.days)
    }

    fn day_by_day(
        mut is_kept: impl FnMut(Day) -> bool,
        first: Day,
        open_day: Day,
    ) -> impl Iterator<Item = Self> {
        let mut streak = Self::default();
        (first.number()..=open_day.number() + DAYS_AHEAD).map(move |number| {
            let day = Day::FIRST.plus(number);
            match (is_kept(day), day < open_day) {
                (true, true) => {
                    streak = Self {
                        just_rested: 0,
                        ..streak.won()
                    }
                }
                (true, false) => streak = streak.won(),
                (false, true) => streak = streak.missed(),
                (false, false) => {}
            }
            streak
        })
    }

    fn won(self) -> Self {
        let in_a_row = self.in_a_row + 1;
        let earned = u32::from(in_a_row.is_multiple_of(DAYS_FOR_A_REST));
        Self {
            days: self.days + 1,
            rest_days: (self.rest_days + earned).min(MOST_REST_DAYS),
            in_a_row,
            ..self
        }
    }

    fn missed(self) -> Self {
        match self.rest_days.checked_sub(1) {
            Some(rest_days) => Self {
                days: self.days,
                rest_days,
                just_rested: self.just_rested + 1,
                in_a_row: 0,
            },
            None => Self::default(),
        }
    }
}
