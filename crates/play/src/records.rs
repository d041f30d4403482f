//! Records are never stored: they are derived from the log of results.

use crate::{Day, Outcome};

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
            streak.extend(outcome.won);
        }
        streak
    }

    /// Days in a row on which one of these dailies was won on its day, in any order.
    /// The streak stands until `today` has passed without a win.
    pub fn of_days(dailies: &[Outcome], today: Day) -> Self {
        // After travel westwards the last win can lie a day or two ahead of the device's date.
        let mut won = vec![false; today.number().clamp(0, 100_000) as usize + 3];
        for daily in dailies.iter().filter(|daily| daily.won && daily.ranked) {
            if let Some(day) = won.get_mut(daily.day.number() as usize) {
                *day = true;
            }
        }
        let past = won.len() - 3;
        let mut streak = Self::default();
        for (day, &won) in won.iter().enumerate() {
            if won || day < past {
                streak.extend(won);
            }
        }
        streak
    }

    fn extend(&mut self, won: bool) {
        self.current = if won { self.current + 1 } else { 0 };
        self.longest = self.longest.max(self.current);
    }
}

/// The five fastest wins without help, fastest first, among results in the order they finished.
/// A tie goes to the most recent.
pub fn best_times(outcomes: &[Outcome]) -> Vec<Outcome> {
    let mut best: Vec<Outcome> = Vec::new();
    for outcome in outcomes.iter().filter(|o| o.won && o.ranked && !o.assisted) {
        let rank = best
            .iter()
            .take_while(|b| b.millis < outcome.millis)
            .count();
        best.insert(rank, *outcome);
        best.truncate(5);
    }
    best
}
