//! The records that all games have in common. Home, the calendar, the statistics and shared text all
//! read them here.

use std::rc::Rc;

use leptos::prelude::*;
use play::Day;
use store::{DailyState, Origin, Outcome, Series, Verdict, streak::DailyStreak};

use super::Variant;
use crate::platform::{
    storage::{derived, with_store},
    text::{self, t},
    time,
};

/// The games that the statistics count, the side dailies among them, in the order they finished.
pub fn counted(variant: &Variant) -> Rc<[Outcome]> {
    derived(format!("counted {}", variant.name), || {
        let series: Vec<_> = variant.names().into_iter().flat_map(Series::both).collect();
        let early = played_early(&variant.names());
        let counts =
            |it: &Outcome| variant.counts(it) && early.iter().all(|(_, early)| early != it);
        with_store(|store| store.results(&series, &counts)).into()
    })
}

/// The dailies that were played ahead of the player's date, each after its game's name. They count once
/// their day has come. One that was played on its day before travel westwards is not among them.
pub fn played_early(names: &[&'static str]) -> Vec<(&'static str, Outcome)> {
    let today = untrack(time::today);
    let early = |record: &store::Record| {
        let name = names.iter().find(|name| **name == record.game)?;
        let outcome = record.outcome().filter(Outcome::is_daily)?;
        (outcome.day > today && outcome.day > record.started?).then_some((*name, outcome))
    };
    with_store(|store| store.games())
        .iter()
        .filter_map(early)
        .collect()
}

pub fn daily(variant: &Variant, day: Day) -> DailyState {
    with_store(|store| store.daily_state(variant.name, day))
}

/// Whether a day's daily has ended, or else the easier one that stands in for it.
pub fn is_done(variant: &Variant, day: Day) -> bool {
    let mut either = [variant].into_iter().chain(variant.easier_on(day));
    either.any(|variant| matches!(daily(variant, day), DailyState::Over(_)))
}

/// Whether a daily is lost, and open to another try.
pub fn is_lost_for_now(variant: &Variant, state: DailyState) -> bool {
    matches!(state, DailyState::Over(it) if !it.is_won()) && variant.daily_can_be_retried
}

/// A time to the tenth of a second, for telling records apart.
pub fn exact_time(millis: u32) -> String {
    let tenths = text::decimal(f64::from(millis % 1000 / 100) / 10.0, 1);
    text::clock(millis) + tenths.get(1..).unwrap_or_default()
}

fn names(variants: &[&Variant]) -> Vec<&'static str> {
    variants
        .iter()
        .flat_map(|variant| variant.names())
        .collect()
}

/// Gives `read` the question whether any of these dailies, or a side daily, kept the streak on a day.
fn with_kept_days<R>(
    variants: &[&Variant],
    read: impl FnOnce(&mut dyn FnMut(Day) -> bool) -> R,
) -> R {
    let names = names(variants);
    let early = played_early(&names);
    with_store(|store| {
        let mut waiting = Vec::from_iter(early.iter().map(|(_, outcome)| outcome.day));
        waiting.retain(|&day| {
            let is_early = |name: &&str| {
                early
                    .iter()
                    .any(|(it, result)| it == name && result.day == day)
            };
            let others: Vec<_> = names
                .iter()
                .copied()
                .filter(|name| !is_early(name))
                .collect();
            !store.kept_days(&others)(day)
        });
        let mut is_kept = store.kept_days(&names);
        read(&mut |day| !waiting.contains(&day) && is_kept(day))
    })
}

/// The streak of these dailies. It stands for as long as one that was begun yesterday can still keep it.
pub fn streak(variants: &[&Variant]) -> DailyStreak {
    let open_day = first_open_day(variants);
    derived(
        format!("streak {open_day} {}", names(variants).concat()),
        || with_kept_days(variants, |is_kept| DailyStreak::current(is_kept, open_day)),
    )
}

/// The longest that streak has been.
pub fn longest_streak(variants: &[&Variant]) -> u32 {
    let open_day = first_open_day(variants);
    derived(
        format!("longest {open_day} {}", names(variants).concat()),
        || with_kept_days(variants, |is_kept| DailyStreak::longest(is_kept, open_day)),
    )
}

/// Whether any of these dailies kept the streak on that day.
pub fn was_won_on_the_day(variants: &[&Variant], day: Day) -> bool {
    with_kept_days(variants, |is_kept| is_kept(day))
}

/// The first day whose daily can still keep a streak: yesterday while its game is under way, or today.
pub fn first_open_day(variants: &[&Variant]) -> Day {
    let yesterday = time::today().plus(-1);
    let is_still_open = |variant: &Variant| {
        let state = daily(variant, yesterday);
        (state == DailyState::Begun || is_lost_for_now(variant, state))
            && with_store(|store| store.was_begun_on_time(variant.name, yesterday))
    };
    match (variants.iter()).any(|variant| variant.with_sides().any(is_still_open)) {
        true => yesterday,
        false => time::today(),
    }
}

/// The summary of a timed game: its time, unless that does not count.
pub fn time_summary(outcome: &Outcome) -> String {
    match outcome.is_assisted || outcome.is_retry() {
        true => t!(daily.solved),
        false => text::clock(outcome.millis),
    }
}

/// A result in a few characters, where it has more to say than its verdict.
pub fn summary(variant: &Variant, outcome: &Outcome) -> Option<String> {
    let is_lost_for_good = outcome.is_daily() && !variant.daily_can_be_retried;
    (outcome.is_won() || is_lost_for_good).then(|| (variant.summary)(outcome))
}

/// Giving up is only a skip in a game whose statistics count nothing but its dailies.
pub fn verdict(variant: &Variant, outcome: &Outcome) -> String {
    let is_casual = !(0..=u8::MAX).any(|level| (variant.has_statistics)(Origin::Dealt, level));
    match outcome.verdict {
        Verdict::Won if variant.is_rush() => t!(rush.finished),
        Verdict::Won => t!(verdict.won),
        Verdict::Lost => t!(verdict.lost),
        Verdict::GivenUp if is_casual => t!(verdict.skipped),
        Verdict::GivenUp => t!(verdict.given_up),
    }
}

/// How the player came by a puzzle that the app did not choose.
pub fn origin(origin: Origin) -> Option<String> {
    match origin {
        Origin::Dealt | Origin::Daily(_) => None,
        Origin::Linked => Some(t!(origin.linked)),
        Origin::Typed => Some(t!(origin.typed)),
    }
}
