//! The figures that home, the statistics and shared text show. None is stored.

use play::Day;

use crate::outcome::Outcome;

/// After travel westwards, the last win can lie so many days ahead of the device's date.
pub(crate) const DAYS_AHEAD: i32 = 2;

/// The most wins on each side of a trend, and the fewest.
const TREND_WINS: (usize, usize) = (10, 3);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: u32,
    pub longest: u32,
}

impl Streak {
    /// Wins in a row, among results in the order they finished.
    pub fn of_wins(outcomes: &[Outcome]) -> Self {
        let mut streak = Self::default();
        for outcome in outcomes {
            streak.extend(outcome.is_won());
        }
        streak
    }

    /// Days in a row that were kept. `open_day` is the first that can still be: today, or yesterday
    /// while its game is under way. The streak stands until that has passed.
    pub fn of_days(mut is_kept: impl FnMut(Day) -> bool, open_day: Day) -> Self {
        let mut streak = Self::default();
        for day in (0..=open_day.number() + DAYS_AHEAD).map(|days| Day::FIRST.plus(days)) {
            let is_kept = is_kept(day);
            if is_kept || day < open_day {
                streak.extend(is_kept);
            }
        }
        streak
    }

    fn extend(&mut self, is_won: bool) {
        self.current = if is_won { self.current + 1 } else { 0 };
        self.longest = self.longest.max(self.current);
    }
}

/// A set of days since the first daily.
#[derive(Clone, Debug, Default)]
pub struct Days(Vec<bool>);

impl Days {
    pub fn contains(&self, day: Day) -> bool {
        self.0.get(day.number() as usize) == Some(&true)
    }

    /// Adds the days on which these results kept the streak.
    pub fn add_kept<'a>(&mut self, outcomes: impl IntoIterator<Item = &'a Outcome>) {
        for outcome in outcomes {
            if let Ok(day) = u16::try_from(outcome.day.number())
                && outcome.standing().keeps_streak
            {
                let day = usize::from(day);
                self.0.resize(self.0.len().max(day + 1), false);
                self.0[day] = true;
            }
        }
    }
}

/// The five fastest wins that can set a record, fastest first, among results in the order they
/// finished. A tie goes to the most recent.
pub fn best_times(outcomes: &[Outcome]) -> Vec<Outcome> {
    let mut best: Vec<Outcome> = Vec::new();
    for outcome in outcomes.iter().filter(|it| it.standing().can_set_record) {
        let place = best.partition_point(|other| other.millis < outcome.millis);
        best.insert(place, *outcome);
        best.truncate(5);
    }
    best
}

/// What the wins without help have cost, such as their time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Average {
    /// Their mean, in hundredths.
    pub hundredths: u64,
    pub trend: Option<Trend>,
}

/// How the last wins without help compare with as many before them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trend {
    pub wins: usize,
    /// The change in their mean measure, in percent. Less is better.
    pub change: i64,
}

impl Average {
    /// `outcomes` are in the order they finished.
    pub fn of(outcomes: &[Outcome], measure: fn(&Outcome) -> u32) -> Option<Self> {
        let wins = (outcomes.iter()).filter(|game| game.is_won() && !game.is_assisted);
        let costs: Vec<u64> = wins.map(|win| measure(win).into()).collect();
        Some(Self {
            hundredths: (100 * costs.iter().sum::<u64>()).checked_div(costs.len() as u64)?,
            trend: Trend::of(&costs),
        })
    }
}

impl Trend {
    fn of(costs: &[u64]) -> Option<Self> {
        let wins = (costs.len() / 2).min(TREND_WINS.0);
        let (before, last) = costs[costs.len() - 2 * wins..].split_at(wins);
        let [before, last] = [before, last].map(|costs| costs.iter().sum::<u64>().cast_signed());
        let change = ((last - before) * 100).checked_div(before)?;
        (wins >= TREND_WINS.1).then_some(Self { wins, change })
    }
}
