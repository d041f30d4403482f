//! The records that all games have in common. Home, the calendar, the statistics and shared text all
//! read them here.

use std::rc::Rc;

use leptos::prelude::*;
use play::Day;
use store::{
    DailyState, Origin, Outcome, Series, Verdict,
    figures::{self, Streak, Trend, best_times},
    streak::DailyStreak,
};

use super::Variant;
use crate::{
    platform::{
        history,
        storage::{derived, with_store},
        text::{self, DateStyle, t},
        time,
    },
    ui::{Bar, BarChart, Figures, Icon, IconView},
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

/// The level of the last game that counts, which is where the statistics open.
pub fn latest_level(variant: &Variant) -> Option<u8> {
    counted(variant).last().map(|outcome| outcome.level)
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

/// One level's figures.
#[derive(Clone)]
pub struct LevelFigures {
    pub played: usize,
    pub wins: usize,
    pub streak: Streak,
    average: Option<figures::Average>,
    pub best: Vec<Outcome>,
    /// The last wins, the latest first.
    recent: Vec<Outcome>,
}

impl LevelFigures {
    pub fn of(variant: &Variant, level: u8) -> Self {
        derived(format!("level {} {level}", variant.name), || {
            let counted = counted(variant);
            let games: Vec<_> = (counted.iter().filter(|it| it.level == level).copied()).collect();
            let wins = || games.iter().rev().filter(|outcome| outcome.is_won());
            Self {
                played: games.len(),
                wins: wins().count(),
                streak: Streak::of_wins(&games),
                average: figures::Average::of(&games, |win| win.millis),
                best: best_times(&games),
                recent: wins().take(7).copied().collect(),
            }
        })
    }
}

/// A time to the tenth of a second, for telling records apart.
pub fn exact_time(millis: u32) -> String {
    let tenths = text::decimal(f64::from(millis % 1000 / 100) / 10.0, 1);
    text::clock(millis) + tenths.get(1..).unwrap_or_default()
}

/// Games played, the share won, and the current and the longest streak.
#[component]
pub fn Tally(played: usize, wins: usize, streak: Streak) -> impl IntoView {
    let items = vec![
        (played.to_string(), t!(records.played)),
        (wins.to_string(), t!(records.wins)),
        (text::percent(wins, played), t!(records.share)),
        (streak.current.to_string(), t!(records.streak)),
        (streak.longest.to_string(), t!(records.longest)),
    ];
    view! { <Figures items /> }
}

/// A mean under its name, and the trend of the wins without help.
#[component]
pub fn Average(mean: String, name: String, trend: Option<Trend>) -> impl IntoView {
    let mut items = vec![(mean, name)];
    let sentence = match trend {
        None => t!(records.trend.none),
        Some(Trend { wins, change }) => {
            let size = change.unsigned_abs();
            let (sign, sentence) = match change {
                ..0 => ("−", t!(records.trend.better, wins = wins, change = size)),
                0 => ("", t!(records.trend.level, wins = wins)),
                1.. => ("+", t!(records.trend.worse, wins = wins, change = size)),
            };
            items.push((
                [sign, &t!(percent, number = size)].concat(),
                t!(records.trend),
            ));
            sentence
        }
    };
    view! {
        <Figures items />
        <p class="muted">{sentence}</p>
    }
}

/// One level's tally, average and trend, its five best times and a chart of its last wins.
#[component]
pub fn LevelRecords(variant: &'static Variant, level: u8) -> impl IntoView {
    let LevelFigures {
        played,
        wins,
        streak,
        average,
        best,
        recent,
    } = LevelFigures::of(variant, level);
    let average = average.map(|figures::Average { hundredths, trend }| {
        let mean = text::clock((hundredths / 100) as u32);
        view! { <Average mean name=t!(records.average) trend /> }
    });
    let bar = |(age, win): (usize, &Outcome)| Bar {
        name: text::date(win.day, DateStyle::Short),
        value: win.millis,
        text: text::clock(win.millis),
        highlighted: age == 0,
    };
    let bars: Vec<_> = recent.iter().enumerate().map(bar).collect();
    let on_choose = move |index: usize| open_replay(variant, recent[index]);
    view! {
        <Tally played wins streak />
        {average}
        {match best.is_empty() {
            true => view! { <p class="empty">{t!(records.none)}</p> }.into_any(),
            false => view! { <BestTimes variant best /> }.into_any(),
        }}
        <BarChart caption=t!(records.recent) bars empty=t!(records.recent.none) on_choose />
    }
}

#[component]
fn BestTimes(variant: &'static Variant, best: Vec<Outcome>) -> impl IntoView {
    let heading = |text| view! { <th scope="col">{text}</th> };
    let headings = [t!(records.place), t!(records.best), t!(records.date)].map(heading);
    let row = move |(place, win): (usize, Outcome)| {
        let time = exact_time(win.millis);
        let label = t!(records.open, time = &*time);
        view! {
            <tr>
                <td>{(place + 1).to_string()}</td>
                <td>
                    <button type="button" title=label on:click=move |_| open_replay(variant, win)>
                        {time}
                        <IconView icon=Icon::NEXT />
                    </button>
                </td>
                <td>{text::date(win.day, DateStyle::Full)}</td>
            </tr>
        }
    };
    view! {
        <table class="best-times">
            <thead>
                <tr>{Vec::from(headings)}</tr>
            </thead>
            <tbody>{best.into_iter().enumerate().map(row).collect_view()}</tbody>
        </table>
    }
}

/// Opens the game of a result that the statistics count.
fn open_replay(variant: &'static Variant, outcome: Outcome) {
    let is_its = |side: &&Variant| daily(side, outcome.day) == DailyState::Over(outcome);
    let owner = variant.with_sides().find(is_its).unwrap_or(variant);
    history::visit(&owner.address_of_result(&outcome));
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

/// Giving up is only a skip where the statistics have no place for the game.
pub fn verdict(variant: &Variant, outcome: &Outcome) -> String {
    let is_casual = !(variant.has_statistics)(Origin::Dealt, outcome.level);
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
