//! The screen of statistics: the dailies together, and then each game's.

use leptos::prelude::*;

use super::{game_section::GameSection, today};
use crate::{
    frame::{GameCode, Variant, calendar, records},
    games::GAMES,
    platform::{address::Address, storage, text::t},
    ui::{Bar, BarChart, Button, ButtonLink, Card, Figures, Icon, Page},
};

pub fn screen(_: &Address) -> Result<AnyView, String> {
    let game = |&game| view! { <GameSection game content=records /> };
    let screen = view! {
        <Page title=t!(statistics)>
            <div class="cards">
                <Dailies />
                {GAMES.iter().map(game).collect_view()}
            </div>
        </Page>
    };
    Ok(screen.into_any())
}

fn records(code: &'static GameCode) -> AnyView {
    let records = move || {
        storage::track();
        untrack(code.statistics)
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
            <p class="muted">{t!(statistics.streak_rule)}</p>
            <BarChart caption=t!(records.wins) bars empty=t!(statistics.no_wins) />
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
                <ButtonLink icon=Icon::REVIEW label=t!(history) to="#/history" />
            </div>
        </Card>
    }
}
