//! A timed game's statistics, level by level.

use leptos::prelude::*;
use store::{
    DailyState, Outcome,
    figures::{self, Streak, Trend, best_times},
};

use super::{
    Manifest, Variant,
    records::{counted, daily, exact_time},
};
use crate::{
    platform::{
        history,
        storage::derived,
        text::{self, DateStyle, t},
    },
    ui::{Bar, BarChart, Figures, Icon, IconView},
};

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

/// The levels that have been played, the latest first. That of the game on screen leads, and the
/// first is unfolded.
#[component]
pub fn Levels(game: &'static Manifest, on_screen: Option<u8>) -> impl IntoView {
    let variant = &game.variants[0];
    let mut levels = derived(format!("levels {}", variant.name), || {
        let mut levels = Vec::new();
        for outcome in counted(variant).iter().rev() {
            if !levels.contains(&outcome.level) {
                levels.push(outcome.level);
            }
        }
        levels
    });
    if let Some(place) = levels.iter().position(|&level| Some(level) == on_screen) {
        levels[..=place].rotate_right(1);
    }
    let Some(&first) = levels.first() else {
        return view! { <p class="empty">{t!(records.no_games)}</p> }.into_any();
    };
    let unfolded = RwSignal::new(Some(first));
    let row = move |level| {
        let is_open = Memo::new(move |_| unfolded.get() == Some(level));
        let LevelFigures {
            played, wins, best, ..
        } = LevelFigures::of(variant, level);
        let best = best
            .first()
            .map(|it| t!(records.best_time, time = text::clock(it.millis)));
        let facts = [Some(t!(records.won_of, wins = wins, played = played)), best];
        view! {
            <button
                type="button"
                class="row level"
                aria-expanded=move || is_open.get().to_string()
                on:click=move |_| unfolded.set((!is_open.get()).then_some(level))
            >
                <span>
                    <b>{(game.level_name)(level)}</b>
                    " "
                    <small>{Vec::from_iter(facts.into_iter().flatten()).join(" · ")}</small>
                </span>
                <IconView icon=Icon::DOWN />
            </button>
            <div class="slot">{move || is_open.get().then(|| view! { <LevelRecords variant level /> })}</div>
        }
    };
    view! { <div class="rows levels">{levels.into_iter().map(row).collect_view()}</div> }.into_any()
}

/// Games played, the share won, and the wins in a row.
#[component]
fn Tally(played: usize, wins: usize, streak: Streak) -> impl IntoView {
    let items = vec![
        (played.to_string(), t!(records.played)),
        (wins.to_string(), t!(records.wins)),
        (text::percent(wins, played), t!(records.share)),
        (streak.current.to_string(), t!(records.in_a_row)),
        (streak.longest.to_string(), t!(records.most_in_a_row)),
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
fn LevelRecords(variant: &'static Variant, level: u8) -> impl IntoView {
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
        <BarChart caption=t!(records.recent) bars on_choose />
    }
}

#[component]
fn BestTimes(variant: &'static Variant, best: Vec<Outcome>) -> impl IntoView {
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
            <caption class="caption">{t!(records.best)}</caption>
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
