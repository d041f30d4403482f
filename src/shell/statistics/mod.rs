//! The screen of statistics: the player's progress, the dailies together, and then each game's tables.

mod curve;
mod progress;
mod training;

use leptos::prelude::*;
use store::{Device, Series};

use super::{game_section::GameSection, today};
use crate::{
    frame::{Screen, Sections, Variant, calendar, records},
    games::{GAMES, all_names},
    platform::{
        address::Address,
        database::Browser,
        loading::{LoadFailed, Loading, on_demand},
        scope::spawn,
        storage::{self, with_store},
        text::t,
        time, updates,
    },
    ui::{Bar, BarChart, Button, ButtonLink, Card, Figures, Fold, Icon, Page},
};

/// In milliseconds.
const READ_AHEAD_DELAY: u32 = 200;
const ASSESSING_DELAY: u32 = 1000;

/// The note of the release and the day on which home last had all games assessed.
const ASSESSED: &str = "assessed";

/// The screen's code, which loads on demand.
pub struct Code {
    pub screen: Screen,
    /// The day's training, which rests on the same games.
    pub training: Screen,
    read_ahead: fn() -> Loading<()>,
    assess: fn() -> Loading<()>,
}

pub fn load() -> Loading<&'static Code> {
    static CODE: Code = Code {
        screen,
        training: training::screen,
        read_ahead: || Box::pin(read_results()),
        assess: || Box::pin(progress::assess_all()),
    };
    on_demand!(stats, &'static Code, &CODE)()
}

/// Reads years of results while the player looks at home, so that this screen opens at once.
pub fn read_ahead() {
    time::after(READ_AHEAD_DELAY, || {
        if all_series().any(|series| with_store(|store| store.years(series)).len() > 2) {
            spawn(async { _ = async { (load().await?.read_ahead)().await }.await });
        }
    });
}

/// Once a day, has the coach look over any games that it has not seen: those of an earlier release or
/// another device, or whose result was left at once.
pub fn assess_later() {
    time::after(ASSESSING_DELAY, || {
        let stamp = [updates::release(), time::today().to_string()].join(" ");
        let has_results = || all_series().any(|it| !with_store(|store| store.years(it)).is_empty());
        if with_store(|store| store.note(ASSESSED)) != Some(stamp.clone()) && has_results() {
            spawn(async move {
                if async { (load().await?.assess)().await }.await.is_ok() {
                    with_store(|store| store.set_note(ASSESSED, Some(&stamp)));
                }
            });
        }
    });
}

fn all_series() -> impl Iterator<Item = Series<'static>> {
    all_names().into_iter().flat_map(Series::both)
}

async fn read_results() -> Result<(), LoadFailed> {
    let browser = Browser::new();
    for series in all_series() {
        for year in with_store(|store| store.years(series)) {
            with_store(|store| store.visit_year(series, year, &mut drop));
            browser.pause().await;
        }
    }
    for variant in today::all_dailies() {
        records::counted(variant);
        browser.pause().await;
    }
    records::longest_streak(&today::all_dailies());
    Ok(())
}

fn screen(_: &Address) -> Result<AnyView, String> {
    let game = |&game| view! { <GameSection game content=records /> };
    let corner = view! { <ButtonLink icon=Icon::REVIEW label=t!(history) to="#/history" /> };
    let screen = view! {
        <Page title=t!(statistics) corner=corner.into_any()>
            <style>{include_str!("style.css")}</style>
            <progress::Progresses />
            <div class="cards">
                <Dailies />
                {GAMES.iter().map(game).collect_view()}
            </div>
            <Fold label=t!(statistics.how) class:muted=true class:small-print=true>
                <p>{t!(progress.about)}</p>
                <p>{t!(statistics.streak_rule)}</p>
            </Fold>
        </Page>
    };
    Ok(screen.into_any())
}

fn records(code: &'static Sections) -> AnyView {
    let records = move || {
        storage::track();
        untrack(|| (code.statistics)(None))
    };
    records.into_any()
}

#[component]
fn Dailies() -> impl IntoView {
    let wins = |variant: &Variant| {
        let wins = storage::derived(format!("daily wins {}", variant.name), || {
            let counted = records::counted(variant);
            counted
                .iter()
                .filter(|it| it.is_daily() && it.is_won())
                .count()
        });
        Bar::count(variant.daily_name.get(), wins)
    };
    let figures = move || {
        storage::track();
        let longest = records::longest_streak(&today::all_dailies());
        let items = vec![
            (today::streak().to_string(), t!(records.streak)),
            (longest.to_string(), t!(records.longest)),
        ];
        let bars = today::all_dailies().into_iter().map(wins).collect();
        view! {
            <Figures items />
            <BarChart caption=t!(records.wins) bars />
        }
    };
    view! {
        <Card heading=t!(statistics.dailies)>
            {figures}
            <div class="actions">
                <Button
                    icon=Icon::CALENDAR
                    label=t!(calendar)
                    on_click=|_| calendar::open(today::all_dailies())
                />
            </div>
        </Card>
    }
}
