//! The statistics that a player brings from another game, and how ours go on from them.

use std::{fmt, str::FromStr};

use play::Day;
use store::{
    Outcome,
    figures::{Days, Streak},
};

use crate::MAX_GUESSES;

/// More than a lifetime of daily words.
pub const MOST_GAMES: u32 = 99_999;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub played: u32,
    pub streak: Streak,
    /// The wins in one guess, two, and so on.
    pub wins: [u32; MAX_GUESSES],
}

/// Why nine numbers cannot all be true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contradiction {
    TooLarge,
    NothingPlayed,
    MoreWinsThanGames {
        wins: u32,
        played: u32,
    },
    CurrentAboveLongest,
    LongestAboveWins {
        longest: u32,
        wins: u32,
    },
    /// The current streak is not the longest, so they share no win.
    StreaksAboveWins {
        needed: u32,
        wins: u32,
    },
    WinsWithoutStreak,
}

/// Another game's statistics as they stood on a day. It is written as that date and the nine numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brought {
    pub day: Day,
    pub statistics: Statistics,
}

impl Statistics {
    /// Played, the current streak, the longest, and the six bars.
    pub fn from_numbers(numbers: [u32; 9]) -> Result<Self, Contradiction> {
        if numbers.iter().any(|&number| number > MOST_GAMES) {
            return Err(Contradiction::TooLarge);
        }
        let [played, current, longest, bars @ ..] = numbers;
        let (wins, needed) = (bars.iter().sum(), current + longest);
        Err(match () {
            () if wins > played => Contradiction::MoreWinsThanGames { wins, played },
            () if current > longest => Contradiction::CurrentAboveLongest,
            () if longest > wins => Contradiction::LongestAboveWins { longest, wins },
            () if current < longest && needed > wins => {
                Contradiction::StreaksAboveWins { needed, wins }
            }
            () if longest == 0 && wins > 0 => Contradiction::WinsWithoutStreak,
            () if played == 0 => Contradiction::NothingPlayed,
            () => {
                return Ok(Self {
                    played,
                    streak: Streak { current, longest },
                    wins: bars,
                });
            }
        })
    }

    pub fn numbers(&self) -> [u32; 9] {
        let [a, b, c, d, e, f] = self.wins;
        let Streak { current, longest } = self.streak;
        [self.played, current, longest, a, b, c, d, e, f]
    }

    pub fn won(&self) -> u32 {
        self.wins.iter().sum()
    }

    /// The mean of the wins that the chart shows, if there are any.
    pub fn mean_guesses(&self) -> Option<f64> {
        let guesses: u32 = (1..)
            .zip(self.wins)
            .map(|(guesses, wins)| guesses * wins)
            .sum();
        (self.won() > 0).then(|| f64::from(guesses) / f64::from(self.won()))
    }

    /// One language's counted dailies, on top of anything that was brought. `open_day` is the first day
    /// that can still be won in time: today, or yesterday while its game is under way.
    pub fn of(dailies: &[Outcome], open_day: Day, brought: Option<&Brought>) -> Self {
        let mut total = brought.map(|b| b.statistics).unwrap_or_default();
        total.played += dailies.len() as u32;
        for daily in dailies.iter().filter(|daily| daily.is_won()) {
            if let Some(bar) = total.wins.get_mut((daily.score as usize).wrapping_sub(1)) {
                *bar += 1;
            }
        }
        let mut kept = Days::default();
        kept.add_kept(dailies);
        let mut ours = Streak::of_days(|day| kept.contains(day), open_day);
        if dailies.iter().any(|d| d.day == open_day && !d.is_won()) {
            ours.current = 0;
        }
        let carried = brought.map(|brought| brought.carried(dailies, open_day));
        let carried = carried.unwrap_or_default();
        total.streak = Streak {
            current: ours.current.max(carried.current),
            longest: ours.longest.max(carried.longest),
        };
        total
    }
}

impl Brought {
    /// New numbers in place of `earlier` ones. A correction keeps their day, so that the wins since
    /// then still add to the streak. A fresh streak, after that one has ended, starts today.
    pub fn new(
        statistics: Statistics,
        earlier: Option<&Self>,
        dailies: &[Outcome],
        today: Day,
    ) -> Self {
        let corrected = earlier.filter(|earlier| {
            earlier.statistics.streak.current == statistics.streak.current
                || earlier.carried(dailies, today).current > 0
        });
        let day = corrected.map_or(today, |earlier| earlier.day);
        Self { day, statistics }
    }

    /// The brought streak with our wins added. Its own day may have been played in the other game,
    /// so the first win here can come on that day or on the next, whatever became of the first here.
    fn carried(&self, dailies: &[Outcome], open_day: Day) -> Streak {
        let Streak {
            mut current,
            longest,
        } = self.statistics.streak;
        let mut kept = Days::default();
        kept.add_kept(dailies);
        let mut day = self.day.plus((!kept.contains(self.day)).into());
        while kept.contains(day) {
            (current, day) = (current + 1, day.plus(1));
        }
        let stands = day >= open_day && dailies.iter().all(|daily| daily.day != day);
        Streak {
            longest: longest.max(current),
            current: if stands { current } else { 0 },
        }
    }
}

impl fmt::Display for Brought {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.day)?;
        (self.statistics.numbers().iter()).try_for_each(|number| write!(f, " {number}"))
    }
}

impl FromStr for Brought {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let mut fields = text.split(' ');
            let day = fields.next()?.parse().ok()?;
            let numbers: Vec<u32> = fields.map(|n| n.parse().ok()).collect::<Option<_>>()?;
            let statistics = Statistics::from_numbers(numbers.try_into().ok()?).ok()?;
            Some(Self { day, statistics })
        };
        read().ok_or(())
    }
}
