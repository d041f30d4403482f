//! The day's puzzles and the hub's streak.

use leptos::prelude::*;
use play::{Day, Outcome, Place, Streak};

use crate::{
    frame::{Manifest, Tile, TileView, Variant, calendar, records},
    games::variants,
    platform::{
        history,
        storage::{self, with_store},
        text::{DateStyle, date, t},
        time,
    },
    ui::{Button, Icon, IconView, Kind, Link, share::share},
};

pub fn all_dailies() -> Vec<&'static Variant> {
    variants().map(|(_, variant)| variant).collect()
}

/// Winning any one daily on its day keeps this streak.
pub fn streak() -> Streak {
    records::day_streak(&all_dailies())
}

#[component]
pub fn Today() -> impl IntoView {
    let content = || {
        storage::track();
        let (today, days) = (time::today(), streak().current);
        let has_result = variants().any(|(_, variant)| result(variant, today).is_some());
        let daily = |(game, variant)| view! { <Daily game variant today /> };
        view! {
            <header>
                <h2>{t!(today, date = date(today, DateStyle::Long))}</h2>
                <span class="streak" role="img" aria-label=t!(today.streak, days = days)>
                    <IconView icon=Icon::FLAME />
                    {days.to_string()}
                </span>
                <Button
                    kind=Kind::Round
                    icon=Icon::CALENDAR
                    label=t!(calendar)
                    on:click=|_| calendar::open(all_dailies())
                />
                <Button
                    kind=Kind::Round
                    icon=Icon::SHARE
                    label=t!(today.share)
                    attr:hidden=!has_result
                    on:click=move |_| share(summary(today))
                />
            </header>
            <div class="dailies">{variants().map(daily).collect_view()}</div>
        }
    };
    view! { <section class="card today">{content}</section> }
}

fn result(variant: &Variant, day: Day) -> Option<Outcome> {
    with_store(|store| store.result(&variant.daily_series(), day.number() as u64))
}

#[component]
fn Daily(game: &'static Manifest, variant: &'static Variant, today: Day) -> impl IntoView {
    let save = with_store(|store| store.save(&variant.slot(Place::Daily(today))));
    let is_begun = save.is_some_and(|save| save.in_progress() || save.status().is_over());
    let (name, outcome) = (variant.daily_name.get(), result(variant, today));
    let caption = outcome.as_ref().map_or(name.clone(), variant.summary);
    let (state, tile, label) = match outcome.map(|outcome| outcome.won) {
        Some(true) => (
            "won",
            Tile::Icon(Icon::CHECK),
            t!(today.won, name = name, result = &*caption),
        ),
        Some(false) => (
            "lost",
            Tile::Icon(Icon::CLOSE),
            t!(today.lost, name = name, result = &*caption),
        ),
        None if is_begun => ("begun", variant.badge, t!(today.begun, name = name)),
        None => ("open", variant.badge, t!(today.open, name = name)),
    };
    view! {
        <Link
            to=variant.daily
            class=["accented ", game.id, " ", state].concat()
            style:--light=game.accent.light
            style:--dark=game.accent.dark
            attr:aria-label=label
        >
            <span class="badge" aria-hidden="true">
                <TileView tile />
            </span>
            <span>{caption}</span>
        </Link>
    }
}

fn summary(day: Day) -> String {
    let mut lines = vec![["Deduce · ", &date(day, DateStyle::Full)].concat()];
    for (_, variant) in variants() {
        let name = variant.daily_name.get();
        lines.push(match result(variant, day) {
            Some(outcome) => {
                let mark = if outcome.won { "✅" } else { "❌" };
                format!("{mark} {name} {}", (variant.summary)(&outcome))
            }
            None => format!("⬜ {name}"),
        });
    }
    lines.push(["🔥 ", &t!(today.streak, days = streak().current)].concat());
    lines.push(history::link_to(""));
    lines.join("\n")
}
