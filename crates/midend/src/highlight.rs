//! The one thing most worth knowing about a win.

use store::{Outcome, figures::best_times};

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
    /// A daily that was played after its day.
    Late,
    AnotherTry,
    /// Any other win that the statistics do not count, such as a shared puzzle's.
    Uncounted,
}

/// What a game's records compare.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    Time,
    Guesses,
}

/// What the statistics show besides a win.
#[derive(Clone, Copy, Default)]
pub struct Background<'a> {
    /// The games that they count, in the order they finished.
    pub counted: &'a [Outcome],
    /// The fewest guesses among the wins that were brought from another app.
    pub brought_best: Option<u32>,
    /// The streak that the win is part of, or 0.
    pub streak: u32,
}

impl Highlight {
    /// Only the games before `win` are compared, so that one from the history says what it said then.
    #[must_use]
    pub fn of(win: &Outcome, measure: Measure, background: Background) -> Self {
        let Background {
            counted,
            brought_best,
            streak,
        } = background;
        let Some(place) = counted.iter().position(|result| result == win) else {
            return if win.is_retry() {
                Self::AnotherTry
            } else {
                Self::Uncounted
            };
        };
        let wins: Vec<_> = (counted[..place].iter().filter(|it| it.is_won()).copied()).collect();
        if wins.is_empty() && brought_best.is_none() && streak < 2 && !win.is_assisted {
            return Self::FirstWin;
        }
        let record = match measure {
            _ if !win.standing().can_set_record => None,
            Measure::Time => Self::by_time(win, wins),
            Measure::Guesses => Self::by_guesses(win, &wins, brought_best),
        };
        match record {
            Some(record) if !matches!(record, Self::Place(_)) => record,
            _ if streak > 1 => Self::Streak(streak),
            Some(place) => place,
            None if win.is_assisted => Self::Helped,
            None if win.is_late => Self::Late,
            None => Self::Unaided,
        }
    }

    fn by_time(win: &Outcome, mut wins: Vec<Outcome>) -> Option<Self> {
        wins.retain(|other| other.level == win.level);
        let Some(best) = best_times(&wins).first().copied() else {
            return (wins.iter().all(|other| other.is_assisted)).then_some(Self::FirstAtLevel);
        };
        wins.push(*win);
        Some(
            match best_times(&wins).iter().position(|best| best == win)? {
                0 => Self::BestTime(best.millis - win.millis),
                place => Self::Place(place + 1),
            },
        )
    }

    fn by_guesses(win: &Outcome, wins: &[Outcome], brought_best: Option<u32>) -> Option<Self> {
        let fewest = (wins.iter().map(|other| other.score).chain(brought_best)).min()?;
        (win.score < fewest).then_some(Self::FewestGuesses)
    }
}

#[cfg(test)]
mod tests {
    use play::Day;
    use store::{Attempt, Id, Origin, Verdict};

    use super::{Highlight::*, *};

    /// Wins without help at level 0, in this order. Each measure is both its seconds and its guesses.
    fn wins(measures: &[u32]) -> Vec<Outcome> {
        let win = |(id, &measure)| Outcome {
            id: Id::new(id),
            attempt: Attempt::First,
            origin: Origin::Dealt,
            branch_of: None,
            verdict: Verdict::Won,
            finished: id,
            day: Day::FIRST,
            level: 0,
            is_assisted: false,
            is_late: false,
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
            let background = Background {
                counted: &results,
                brought_best: None,
                streak,
            };
            let found = Highlight::of(results.last().unwrap(), measure, background);
            assert_eq!(found, expected, "{measures:?}");
        }
    }

    #[test]
    fn only_a_counted_win_without_help_beats_others_of_its_level() {
        let of = |change: fn(&mut [Outcome])| {
            let mut results = wins(&[9, 7, 1]);
            change(&mut results);
            let win = results[1];
            results.retain(|result| result.standing().is_counted);
            let background = Background {
                counted: &results,
                ..Background::default()
            };
            Highlight::of(&win, Measure::Time, background)
        };
        assert_eq!(of(|_| ()), BestTime(2000));
        assert_eq!(of(|all| all[1].is_assisted = true), Helped);
        assert_eq!(of(|all| all[1].is_late = true), Late);
        assert_eq!(of(|all| all[1].origin = Origin::Linked), Uncounted);
        assert_eq!(
            of(|all| all[1].attempt = Attempt::Retry(all[0].id)),
            AnotherTry
        );
        assert_eq!(of(|all| all[1].level = 1), FirstAtLevel);
        assert_eq!(of(|all| all[0].is_assisted = true), FirstAtLevel);
        assert_eq!(of(|all| all[0].is_late = true), Unaided);
        assert_eq!(of(|all| all[0].verdict = Verdict::Lost), FirstWin);
    }

    #[test]
    fn wins_that_were_brought_come_before_the_first_here() {
        for (guesses, expected) in [(4, Unaided), (2, FewestGuesses)] {
            let results = wins(&[guesses]);
            let background = Background {
                counted: &results,
                brought_best: Some(3),
                streak: 0,
            };
            assert_eq!(
                Highlight::of(&results[0], Measure::Guesses, background),
                expected
            );
        }
    }
}
