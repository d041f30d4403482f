//! The figures that home, the calendar, the statistics and shared text all show. None is stored.

use play::{Day, Outcome, Save, Status, Streak};

/// The most wins on each side of a trend, and the fewest.
const TREND_WINS: (usize, usize) = (10, 3);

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
        let wins = outcomes.iter().filter(|game| game.won && !game.assisted);
        let costs: Vec<u64> = wins.map(|win| measure(win).into()).collect();
        Some(Self {
            hundredths: (100 * costs.iter().sum::<u64>()).checked_div(costs.len() as u64)?,
            trend: Trend::of(&costs),
        })
    }
}

/// The games that count for the records, dailies among the others. Each list is in the order its
/// games finished.
pub fn counted<'a>(mut games: &'a [Outcome], mut dailies: &'a [Outcome]) -> Vec<Outcome> {
    let mut all = Vec::with_capacity(games.len() + dailies.len());
    loop {
        let next = match (games.first(), dailies.first()) {
            (Some(game), Some(daily)) if daily.finished < game.finished => &mut dailies,
            (Some(_), _) => &mut games,
            (None, _) => &mut dailies,
        };
        match next.split_off_first() {
            Some(outcome) if outcome.ranked => all.push(*outcome),
            Some(_) => {}
            None => return all,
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
