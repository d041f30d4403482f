//! The records that the timed games have in common, derived from the log each time.

use leptos::prelude::*;
use play::{Outcome, Streak, best_times};

use super::Variant;
use crate::{
    platform::{
        storage::with_store,
        text::{self, DateStyle, t},
        time,
    },
    ui::{Bar, BarChart, Figures, Table},
};

/// The results of a series, in the order they finished.
pub fn results(series: &str) -> Vec<Outcome> {
    with_store(|store| store.results(series))
}

/// Those of one level that count for the records.
pub fn at_level(outcomes: &[Outcome], level: u8) -> Vec<Outcome> {
    let counts = |outcome: &&Outcome| outcome.ranked && outcome.level == level;
    outcomes.iter().filter(counts).copied().collect()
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
#[component]
pub fn Tally(outcomes: Vec<Outcome>, streak: Streak) -> impl IntoView {
    let wins = outcomes.iter().filter(|outcome| outcome.won).count();
    let items = vec![
        (outcomes.len().to_string(), t!(records.played)),
        (wins.to_string(), t!(records.wins)),
        (text::percent(wins, outcomes.len()), t!(records.share)),
        (streak.current.to_string(), t!(records.streak)),
        (streak.longest.to_string(), t!(records.longest)),
    ];
    view! { <Figures items /> }
}

/// One level's tally, its five best times and a chart of its last wins.
#[component]
pub fn LevelRecords(outcomes: Vec<Outcome>) -> impl IntoView {
    let row = |(place, best): (usize, &Outcome)| {
        let day = text::date(best.day, DateStyle::Full);
        vec![(place + 1).to_string(), exact_time(best.millis), day]
    };
    let rows: Vec<_> = best_times(&outcomes).iter().enumerate().map(row).collect();
    let headings = vec![t!(records.place), t!(records.best), t!(records.date)];
    let bar = |(age, win): (usize, &Outcome)| Bar {
        name: text::date(win.day, DateStyle::Short),
        value: win.millis,
        text: text::clock(win.millis),
        highlighted: age == 0,
    };
    let wins = outcomes.iter().rev().filter(|outcome| outcome.won);
    let bars: Vec<_> = wins.take(7).enumerate().map(bar).collect();
    let streak = Streak::of_wins(&outcomes);
    view! {
        <Tally outcomes streak />
        {match rows.is_empty() {
            true => view! { <p class="muted">{t!(records.none)}</p> }.into_any(),
            false => view! { <Table headings rows /> }.into_any(),
        }}
        {(!bars.is_empty()).then(|| view! { <BarChart caption=t!(records.recent) bars /> })}
    }
}

/// The first day whose daily can still be won in time: yesterday while one that was begun then is
/// unfinished, and otherwise today.
pub fn first_open_day(variants: &[&Variant]) -> play::Day {
    let (today, yesterday) = (time::today(), time::today().plus(-1));
    let is_still_open = |variant: &&Variant| {
        let slot = variant.slot(play::Place::Daily(yesterday));
        with_store(|store| {
            let began = store.save(&slot).and_then(|save| save.started());
            let result = store.result(&slot.series(), yesterday.number() as u64);
            began == Some(yesterday) && result.is_none()
        })
    };
    match variants.iter().any(is_still_open) {
        true => yesterday,
        false => today,
    }
}

/// The days in a row on which any of these dailies was won. It stands for as long as a daily that was
/// begun yesterday can still keep it.
pub fn day_streak(variants: &[&Variant]) -> Streak {
    let mut dailies = Vec::new();
    for variant in variants {
        dailies.extend(results(&variant.daily_series()));
    }
    let streak = Streak::of_days(&dailies, time::today());
    let standing = Streak::of_days(&dailies, first_open_day(variants)).current;
    Streak {
        current: streak.current.max(standing),
        ..streak
    }
}

/// The summary of a timed game: its time, unless that does not count.
pub fn time_summary(outcome: &Outcome) -> String {
    match outcome.assisted {
        true => t!(daily.solved),
        false => text::clock(outcome.millis),
    }
}
