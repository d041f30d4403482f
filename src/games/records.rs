//! The records that the timed games have in common, derived from the log each time.

use play::{Outcome, Streak, best_times};

use super::Variant;
use crate::{
    platform::{
        storage::with_store,
        text::{self, DateStyle},
        time,
    },
    ui::{
        cards::{figures, table},
        charts::{Bar, bar_chart},
        dom::{El, el},
    },
};

/// The results of a series, in the order they finished.
pub fn results(series: &str) -> Vec<Outcome> {
    with_store(|store| store.results(series))
}

/// Those of one level that count for the records.
pub fn at_level(outcomes: &[Outcome], level: u8) -> Vec<Outcome> {
    outcomes
        .iter()
        .filter(|o| o.ranked && o.level == level)
        .copied()
        .collect()
}

/// A result's place among the five best times of its level, from 0.
pub fn rank(outcomes: &[Outcome], outcome: Outcome) -> Option<usize> {
    let best = best_times(&at_level(outcomes, outcome.level));
    best.iter().position(|best| best.id == outcome.id)
}

/// A time to the tenth of a second, for telling records apart.
pub fn exact_time(millis: u32) -> String {
    let tenths = text::decimal(f64::from(millis % 1000 / 100) / 10.0, 1);
    text::clock(millis) + tenths.get(1..).unwrap_or_default()
}

/// Games played, the share won, and the current and the longest streak.
pub fn tally(outcomes: &[Outcome], streak: Streak) -> El {
    let wins = outcomes.iter().filter(|outcome| outcome.won).count();
    figures(&[
        (outcomes.len().to_string(), "records.played"),
        (wins.to_string(), "records.wins"),
        (text::percent(wins, outcomes.len()), "records.share"),
        (streak.current.to_string(), "records.streak"),
        (streak.longest.to_string(), "records.longest"),
    ])
}

/// Adds one level's tally, its five best times and a chart of its last wins.
pub fn show_level(parent: &El, outcomes: &[Outcome]) {
    parent.push(tally(outcomes, Streak::of_wins(outcomes)));
    let mut rows = Vec::new();
    for (place, best) in best_times(outcomes).iter().enumerate() {
        let day = text::date(best.day, DateStyle::Full);
        rows.push(vec![(place + 1).to_string(), exact_time(best.millis), day]);
    }
    parent.push(match rows.is_empty() {
        true => el("p.muted").t("records.none"),
        false => table(&["records.place", "records.best", "records.date"], &rows),
    });
    let mut bars = Vec::new();
    for win in outcomes.iter().rev().filter(|outcome| outcome.won).take(7) {
        let (name, text) = (
            text::date(win.day, DateStyle::Short),
            text::clock(win.millis),
        );
        bars.push(Bar {
            name,
            value: win.millis,
            text,
            highlighted: bars.is_empty(),
        });
    }
    if !bars.is_empty() {
        parent.push(bar_chart("records.recent", &bars));
    }
}

/// The days in a row on which any of these dailies was won.
pub fn day_streak(variants: &[&Variant]) -> Streak {
    let mut dailies = Vec::new();
    for variant in variants {
        dailies.extend(results(&variant.daily_series()));
    }
    Streak::of_days(&dailies, time::today())
}

/// The summary of a timed daily: its time, unless that does not count.
pub fn time_summary(outcome: &Outcome) -> String {
    match outcome.assisted {
        true => text::t!("daily.solved"),
        false => text::clock(outcome.millis),
    }
}
