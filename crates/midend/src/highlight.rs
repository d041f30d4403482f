//! The one thing most worth knowing about a win.

use play::{Outcome, best_times};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    FirstWin,
    /// The first win without help at its level.
    FirstAtLevel,
    /// It beat the best time by this many milliseconds.
    BestTime(u32),
    /// It took fewer guesses than any win before.
    FewestGuesses,
    /// The days in a row that it kept going.
    Streak(u32),
    /// Its place among the best times, from 1.
    Place(usize),
    Helped,
    Unaided,
    /// A shared puzzle, a second try or a late daily.
    Unranked,
}

/// What a game's records compare.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    Time,
    Guesses,
}

impl Highlight {
    /// `results` are the game's, in the order they finished. Only those before `win` are compared,
    /// so that a game from the history says what it said then. `streak` is 0 unless `win` keeps one.
    #[must_use]
    pub fn of(win: &Outcome, results: &[Outcome], measure: Measure, streak: u32) -> Self {
        let before = results.iter().take_while(|&result| result != win);
        let wins: Vec<_> = before.filter(|result| result.won).copied().collect();
        if !win.ranked {
            return Self::Unranked;
        }
        if wins.is_empty() && streak < 2 && !win.assisted {
            return Self::FirstWin;
        }
        let record = match measure {
            _ if win.assisted => None,
            Measure::Time => Self::by_time(win, wins),
            Measure::Guesses => Self::by_guesses(win, &wins),
        };
        match record {
            Some(record) if !matches!(record, Self::Place(_)) => record,
            _ if streak > 1 => Self::Streak(streak),
            Some(place) => place,
            None if win.assisted => Self::Helped,
            None => Self::Unaided,
        }
    }

    fn by_time(win: &Outcome, mut wins: Vec<Outcome>) -> Option<Self> {
        wins.retain(|other| other.level == win.level);
        let Some(best) = best_times(&wins).first().copied() else {
            return Some(Self::FirstAtLevel);
        };
        wins.push(*win);
        Some(
            match best_times(&wins).iter().position(|best| best == win)? {
                0 => Self::BestTime(best.millis - win.millis),
                place => Self::Place(place + 1),
            },
        )
    }

    fn by_guesses(win: &Outcome, wins: &[Outcome]) -> Option<Self> {
        let unaided = wins.iter().filter(|other| !other.assisted);
        let fewest = unaided.map(|other| other.score).min()?;
        (win.score < fewest).then_some(Self::FewestGuesses)
    }
}

#[cfg(test)]
mod tests {
    use play::Day;

    use super::{Highlight::*, *};

    /// Wins without help at level 0, in this order. Each measure is both its seconds and its guesses.
    fn wins(measures: &[u32]) -> Vec<Outcome> {
        let win = |(id, &measure)| Outcome {
            id,
            finished: id,
            day: Day::FIRST,
            level: 0,
            won: true,
            assisted: false,
            ranked: true,
            millis: measure * 1000,
            score: measure,
        };
        (0..).zip(measures).map(win).collect()
    }

    #[test]
    fn a_record_comes_before_a_streak_and_a_streak_before_a_place() {
        for (measures, measure, streak, expected) in [
            (&[9][..], Measure::Time, 1, FirstWin),
            (&[9], Measure::Guesses, 4, Streak(4)),
            (&[9, 7], Measure::Time, 4, BestTime(2000)),
            (&[7, 7], Measure::Time, 0, BestTime(0)),
            (&[7, 9], Measure::Time, 4, Streak(4)),
            (&[7, 9], Measure::Time, 1, Place(2)),
            (&[1, 2, 3, 4, 5, 6], Measure::Time, 0, Unaided),
            (&[4, 3], Measure::Guesses, 4, FewestGuesses),
            (&[3, 3], Measure::Guesses, 0, Unaided),
        ] {
            let results = wins(measures);
            let found = Highlight::of(results.last().unwrap(), &results, measure, streak);
            assert_eq!(found, expected, "{measures:?}");
        }
    }

    #[test]
    fn only_a_ranked_win_without_help_beats_others_of_its_level() {
        let of = |change: fn(&mut [Outcome])| {
            let mut results = wins(&[9, 7, 1]);
            change(&mut results);
            Highlight::of(&results[1], &results, Measure::Time, 0)
        };
        assert_eq!(of(|_| ()), BestTime(2000));
        assert_eq!(of(|all| all[1].assisted = true), Helped);
        assert_eq!(of(|all| all[1].ranked = false), Unranked);
        assert_eq!(of(|all| all[1].level = 1), FirstAtLevel);
        assert_eq!(of(|all| all[0].assisted = true), FirstAtLevel);
        assert_eq!(of(|all| all[0].won = false), FirstWin);
    }
}
