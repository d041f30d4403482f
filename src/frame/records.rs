//! The records that all games have in common. Home, the calendar, the statistics and shared text all
//! read them here.

use leptos::prelude::*;
use midend::data::records::{self, DailyState, Trend};
use play::{Day, Outcome, Place, Save, Streak, best_times};

use super::Variant;
use crate::{
    platform::{
        archive, history,
        scope::spawn,
        storage::{self, with_store},
        text::{self, DateStyle, t},
        time,
    },
    ui::{Bar, BarChart, Figures, Icon, IconView, messages::toast, screen::in_screen},
};

/// The results of a series, in the order they finished.
pub fn results(series: &str) -> Vec<Outcome> {
    storage::results(series).to_vec()
}

/// The games that count for the records, dailies among them, in the order they finished.
pub fn counted(variant: &Variant) -> Vec<Outcome> {
    let mut all = results(variant.name);
    for owner in variant.with_easier() {
        all = records::counted(&all, &storage::results(&owner.daily_series()));
    }
    all
}

/// The results of a variant's dailies, the easier ones among them, in no order.
pub fn dailies(variant: &Variant) -> Vec<Outcome> {
    let mut all = Vec::new();
    for owner in variant.with_easier() {
        all.extend_from_slice(&storage::results(&owner.daily_series()));
    }
    all
}

/// The level of the last game that counts, which is where the statistics open.
pub fn latest_level(variant: &Variant) -> Option<u8> {
    counted(variant).last().map(|outcome| outcome.level)
}

/// How a day's daily stands, and its result. `archived` is its save, if the archive has it.
pub fn daily(variant: &Variant, day: Day, archived: Option<Save>) -> (DailyState, Option<Outcome>) {
    let slot = variant.slot(Place::Daily(day));
    let results = storage::results(&slot.series());
    let result = results.iter().rfind(|result| result.day == day).copied();
    let save = with_store(|store| store.save(&slot));
    let save = save.filter(|save| !save.is_untouched()).or(archived);
    (DailyState::of(result.as_ref(), save.as_ref()), result)
}

/// Those of one level that count for the records.
pub fn at_level(outcomes: &[Outcome], level: u8) -> Vec<Outcome> {
    let counts = |outcome: &&Outcome| outcome.ranked && outcome.level == level;
    outcomes.iter().filter(counts).copied().collect()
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

/// The mean of a measure over the wins without help, and its trend. `show` is given hundredths.
#[component]
pub fn Average(
    outcomes: Vec<Outcome>,
    measure: fn(&Outcome) -> u32,
    show: fn(u64) -> String,
    name: String,
) -> impl IntoView {
    let average = records::Average::of(&outcomes, measure)?;
    let mut items = vec![(show(average.hundredths), name)];
    let sentence = match average.trend {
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
    Some(view! {
        <Figures items />
        <p class="muted">{sentence}</p>
    })
}

/// One level's tally, average and trend, its five best times and a chart of its last wins.
#[component]
pub fn LevelRecords(variant: &'static Variant, level: u8) -> impl IntoView {
    let outcomes = at_level(&counted(variant), level);
    let (best, streak) = (best_times(&outcomes), Streak::of_wins(&outcomes));
    let wins = outcomes.iter().rev().filter(|outcome| outcome.won);
    let wins: Vec<_> = wins.take(7).copied().collect();
    let bar = |(age, win): (usize, &Outcome)| Bar {
        name: text::date(win.day, DateStyle::Short),
        value: win.millis,
        text: text::clock(win.millis),
        highlighted: age == 0,
    };
    let bars: Vec<_> = wins.iter().enumerate().map(bar).collect();
    let on_choose = move |index: usize| open_replay(variant, wins[index]);
    view! {
        <Tally outcomes=outcomes.clone() streak />
        <Average
            outcomes
            measure=|win| win.millis
            show=|hundredths| text::clock((hundredths / 100) as u32)
            name=t!(records.average)
        />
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

/// Opens the game of a result that counts for the records, or says that its replay is not kept.
pub fn open_replay(variant: &'static Variant, outcome: Outcome) {
    let is_its = |easier: &&Variant| daily(easier, outcome.day, None).1 == Some(outcome);
    let variant = (variant.easier_on(outcome.day).filter(is_its)).unwrap_or(variant);
    let current = with_store(|store| store.save(&variant.slot(Place::Current)));
    let place = match outcome.id {
        id if id == outcome.day.number() as u64 => Place::Daily(outcome.day),
        id if current.is_some_and(|save| save.id() == id) => Place::Current,
        id => Place::of_game(id),
    };
    in_screen(|| {
        spawn(async move {
            archive::recall(variant.slot(place)).await;
            match with_store(|store| store.save(&variant.slot(place))) {
                Some(save) if !save.is_untouched() => history::visit(&variant.address(place)),
                _ => toast(t!(records.result_only)),
            }
        });
    });
}

/// The days in a row on which any of these dailies, or an easier one, was won. It stands for as long
/// as a daily that was begun yesterday can still keep it.
pub fn day_streak(variants: &[&Variant]) -> Streak {
    let (today, mut all) = (time::today(), Vec::new());
    for owner in variants.iter().flat_map(|variant| variant.with_easier()) {
        all.extend_from_slice(&storage::results(&owner.daily_series()));
    }
    records::day_streak(&all, today, first_open_day(variants) != today)
}

/// Whether any of these dailies kept the streak on that day.
pub fn was_won_on_the_day(variants: &[&Variant], day: Day) -> bool {
    let mut owners = variants.iter().flat_map(|variant| variant.with_easier());
    owners.any(|owner| daily(owner, day, None).0 == DailyState::Won)
}

/// The first day whose daily can still keep a streak: yesterday while its game is under way, or today.
pub fn first_open_day(variants: &[&Variant]) -> Day {
    let yesterday = time::today().plus(-1);
    let is_still_open = |variant: &Variant| {
        let save = with_store(|store| store.save(&variant.slot(Place::Daily(yesterday))));
        save.is_some_and(|save| records::can_keep_streak(yesterday, &save))
            && daily(variant, yesterday, None).1.is_none()
    };
    match (variants.iter()).any(|variant| variant.with_easier().any(is_still_open)) {
        true => yesterday,
        false => time::today(),
    }
}

/// The summary of a timed game: its time, unless that does not count.
pub fn time_summary(outcome: &Outcome) -> String {
    match outcome.assisted {
        true => t!(daily.solved),
        false => text::clock(outcome.millis),
    }
}
