//! The figures that home, the calendar, the statistics and shared text all show. None is stored.

use play::{Day, Outcome, Save, Status, Streak, best_times};

/// The most wins on each side of a trend, and the fewest.
const TREND_WINS: (usize, usize) = (10, 3);

/// The share of games won. It is 100 only with no loss, and 0 only with no win.
pub fn percent_won(won: usize, played: usize) -> usize {
    match won {
        0 => 0,
        _ if won >= played => 100,
        _ => ((won * 200 + played) / (played * 2)).clamp(1, 99),
    }
}

/// The records of a set of games, such as those of one level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    pub played: usize,
    pub won: usize,
    pub streak: Streak,
    /// The five fastest wins without help.
    pub best: Vec<Outcome>,
    /// The last seven wins, the latest first.
    pub recent: Vec<Outcome>,
    /// The mean measure of the wins without help.
    pub average: Option<u32>,
    pub trend: Option<Trend>,
}

/// How the last wins without help compare with as many before them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trend {
    pub wins: usize,
    /// The change in their mean measure, in percent. Less is better.
    pub change: i64,
}

impl Records {
    /// `outcomes` are in the order they finished. `measure` is what a win cost, such as its time.
    pub fn of(outcomes: &[Outcome], measure: fn(&Outcome) -> u32) -> Self {
        let wins = || outcomes.iter().filter(|outcome| outcome.won);
        let costs: Vec<u64> = (wins().filter(|win| !win.assisted))
            .map(|win| measure(win).into())
            .collect();
        let average = costs.iter().sum::<u64>().checked_div(costs.len() as u64);
        Self {
            played: outcomes.len(),
            won: wins().count(),
            streak: Streak::of_wins(outcomes),
            best: best_times(outcomes),
            recent: wins().rev().take(7).copied().collect(),
            average: average.map(|average| average as u32),
            trend: Trend::of(&costs),
        }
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

/// How a day's daily stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyState {
    Open,
    Begun,
    /// Lost, and open to another try.
    LostForNow,
    Lost,
    Won,
    /// Won after its day, so it keeps no streak.
    WonLate,
}

impl DailyState {
    pub fn of(result: Option<&Outcome>, save: Option<&Save>) -> Self {
        match (result, save) {
            (Some(result), _) if !result.won => Self::Lost,
            (Some(result), _) if result.ranked => Self::Won,
            (Some(_), _) => Self::WonLate,
            (None, Some(save)) if save.status() == Status::Lost => Self::LostForNow,
            (None, Some(save)) if save.started().is_some() => Self::Begun,
            (None, _) => Self::Open,
        }
    }
}

/// Whether a daily that has no result was begun on its day, so that a win would still count.
pub fn can_keep_streak(day: Day, save: &Save) -> bool {
    save.started().is_some_and(|started| started <= day)
}

/// The days in a row on which any of these dailies was won. If yesterday's can still be won, the
/// streak stands meanwhile.
pub fn day_streak(dailies: &[Outcome], today: Day, yesterday_is_open: bool) -> Streak {
    let mut streak = Streak::of_days(dailies, today);
    if yesterday_is_open {
        let standing = Streak::of_days(dailies, today.plus(-1)).current;
        streak.current = streak.current.max(standing);
        streak.longest = streak.longest.max(standing);
    }
    streak
}
