//! The streak of days, and its rest days.

use play::{Day, Rng};
use store::{figures::Streak, streak::DailyStreak};

/// Whether a day is won, where `days` has `#` for each that is, from the first.
fn is_kept(days: &str) -> impl Fn(Day) -> bool {
    |day| days.as_bytes().get(day.number() as usize) == Some(&b'#')
}

/// The last of the days is today.
fn today(days: &str) -> Day {
    Day::FIRST.plus(days.len() as i32 - 1)
}

fn streak(days: &str) -> DailyStreak {
    DailyStreak::current(is_kept(days), today(days))
}

#[test]
fn seven_days_in_a_row_earn_a_rest_day_and_two_can_be_banked() {
    let week = "#######";
    for (days, streak_bank_and_rested) in [
        ("######.", (6, 0, 0)),
        ("######..", (0, 0, 0)),
        ("W", (7, 1, 0)),
        ("W..", (7, 0, 1)),
        ("W.#", (8, 0, 1)),
        ("W.##", (9, 0, 0)),
        ("W...", (0, 0, 0)),
        ("WWW", (21, 2, 0)),
        ("WWW..#", (22, 0, 2)),
        ("WWW...#", (1, 0, 0)),
        // A rest day begins the count of seven again.
        ("W###.####..", (0, 0, 0)),
        ("W###.W..", (17, 0, 1)),
    ] {
        let it = streak(&days.replace('W', week));
        assert_eq!(
            (it.days, it.rest_days, it.just_rested),
            streak_bank_and_rested,
            "{days}"
        );
    }
}

#[test]
fn a_week_a_month_a_hundred_days_and_a_year_are_marked() {
    let marked = (0..400).filter(|&days| streak(&("#".repeat(days) + ".")).is_milestone());
    assert_eq!(Vec::from_iter(marked), [7, 30, 100, 365]);
}

#[test]
fn no_streak_is_shorter_for_its_rest_days_or_for_a_win_from_another_device() {
    let mut rng = Rng::new(24);
    for _ in 0..2000 {
        let rarity = 3 + rng.below(12);
        let day = |_| if rng.below(rarity) == 0 { '.' } else { '#' };
        let days: String = (0..80).map(day).collect();
        let strict = Streak::of_days(is_kept(&days), today(&days));
        let longest = DailyStreak::longest(is_kept(&days), today(&days));
        assert!(streak(&days).days >= strict.current, "{days}");
        let as_it_went = (1..=days.len()).map(|length| streak(&days[..length]).days);
        assert_eq!(as_it_went.max(), Some(longest), "{days}");
        for (gap, _) in days.match_indices('.') {
            let merged = [&days[..gap], "#", &days[gap + 1..]].concat();
            assert!(streak(&merged).days >= streak(&days).days, "{days} {gap}");
        }
    }
}
