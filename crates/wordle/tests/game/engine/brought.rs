use play::{Day, Rng};
use store::{Attempt, Id, Origin, Outcome, Verdict, figures::Streak};
use wordle::formats::{Brought, Contradiction, Statistics};

const NUMBERS: [u32; 9] = [120, 30, 45, 0, 5, 30, 40, 25, 10];

fn day(number: i32) -> Day {
    Day::FIRST.plus(100 + number)
}

fn brought() -> Brought {
    Brought::new(
        Statistics::from_numbers(NUMBERS).unwrap(),
        None,
        &[],
        day(0),
    )
}

/// A character for each day from the one on which the numbers were brought: won, lost or missed.
fn dailies(days: &str) -> Vec<Outcome> {
    let played = (0..).zip(days.chars()).filter(|(_, result)| *result != '.');
    let outcome = |(number, result)| Outcome {
        id: Id::of_daily(day(number)),
        attempt: Attempt::First,
        origin: Origin::Daily(day(number)),
        branch_of: None,
        verdict: if result == 'W' {
            Verdict::Won
        } else {
            Verdict::Lost
        },
        finished: 0,
        day: day(number),
        level: 0,
        is_assisted: false,
        is_late: false,
        millis: 0,
        score: 3,
    };
    played.map(outcome).collect()
}

#[test]
fn our_streak_goes_on_from_the_one_that_was_brought() {
    for (days, current, longest) in [
        (".", 30, 45),
        ("..", 30, 45),
        ("...", 0, 45),
        ("W", 31, 45),
        (".WW.", 32, 45),
        ("L", 30, 45),
        ("LW", 31, 45),
        ("L..", 0, 45),
        ("WL", 0, 45),
        ("W.W", 1, 45),
        ("WWWWWWWWWWWWWWWWLW", 1, 46),
    ] {
        let today = day(days.len() as i32 - 1);
        let total = Statistics::of(&dailies(days), today, Some(&brought()));
        assert_eq!(total.streak, Streak { current, longest }, "{days}");
    }
    let total = Statistics::of(&dailies("WL"), day(1), Some(&brought()));
    assert_eq!((total.played, total.wins), (122, [0, 5, 31, 40, 25, 10]));
}

#[test]
fn a_correction_keeps_the_wins_since_and_a_new_streak_starts_today() {
    let numbers = |current| Statistics {
        streak: Streak {
            current,
            longest: 45,
        },
        ..brought().statistics
    };
    let day_of = |current, days| {
        Brought::new(numbers(current), Some(&brought()), &dailies(days), day(3)).day
    };
    assert_eq!(day_of(33, "WWW"), day(0));
    assert_eq!(day_of(30, "WLW"), day(0));
    assert_eq!(day_of(33, "..."), day(3));
}

#[test]
fn numbers_that_contradict_each_other_are_refused_with_the_reason() {
    use Contradiction::*;
    for (numbers, reason) in [
        ([0; 9], NothingPlayed),
        ([u32::MAX; 9], TooLarge),
        (
            [5, 1, 1, 0, 0, 6, 0, 0, 0],
            MoreWinsThanGames { wins: 6, played: 5 },
        ),
        ([9, 4, 3, 0, 0, 6, 0, 0, 0], CurrentAboveLongest),
        (
            [9, 0, 7, 0, 0, 6, 0, 0, 0],
            LongestAboveWins {
                longest: 7,
                wins: 6,
            },
        ),
        (
            [9, 3, 4, 0, 0, 6, 0, 0, 0],
            StreaksAboveWins { needed: 7, wins: 6 },
        ),
        ([9, 0, 0, 0, 0, 6, 0, 0, 0], WinsWithoutStreak),
    ] {
        assert_eq!(Statistics::from_numbers(numbers), Err(reason));
    }
}

#[test]
fn the_numbers_of_any_real_history_are_accepted_and_read_back() {
    let mut rng = Rng::new(9);
    for length in 0..500 {
        let days: String = (0..length % 20)
            .map(|_| ['W', 'W', 'L', '.'][rng.below(4)])
            .collect();
        let statistics = Statistics::of(&dailies(&format!("L{days}")), day(length % 20), None);
        assert_eq!(
            Statistics::from_numbers(statistics.numbers()),
            Ok(statistics),
            "{days}"
        );
        let brought = Brought::new(statistics, None, &[], day(0));
        assert_eq!(brought.to_string().parse(), Ok(brought));
    }
}
