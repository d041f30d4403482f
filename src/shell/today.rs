//! The day's puzzles and the hub's streak.

use leptos::prelude::*;
use play::Day;
use store::{DailyState, Outcome};

use crate::{
    frame::{Manifest, Tile, TileView, Variant, calendar, records},
    games::variants,
    platform::{
        history, storage,
        text::{DateStyle, date, t},
        time,
    },
    ui::{Button, Icon, IconView, Kind, Link, share::share},
};

pub fn all_dailies() -> Vec<&'static Variant> {
    variants().map(|(_, variant)| variant).collect()
}

/// Winning any one daily on its day keeps this streak.
pub fn streak() -> u32 {
    records::current_streak(&all_dailies())
}

#[component]
pub fn Today() -> impl IntoView {
    let content = || {
        storage::track();
        let (today, days) = (time::today(), streak());
        let has_result = (variants().flat_map(|(_, variant)| variant.with_easier()))
            .any(|variant| result(variant, today).is_some());
        let easier = variants().filter_map(|(game, variant)| {
            let variant = variant.easier_on(today)?;
            Some(view! { <EasierDaily game variant today /> })
        });
        let daily = |(game, variant)| view! { <Daily game variant today /> };
        let share_button = view! {
            <Button
                kind=Kind::Round
                icon=Icon::SHARE
                label=t!(today.share)
                on_click=move |_| share(summary(time::today()))
            />
        };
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
                    on_click=|_| calendar::open(all_dailies())
                />
                {has_result.then_some(share_button)}
            </header>
            <div class="dailies">{variants().map(daily).collect_view()}</div>
            {easier.collect_view()}
        }
    };
    view! { <section class="card today">{content}</section> }
}

/// A day's result, once no other try can change it.
fn result(variant: &Variant, day: Day) -> Option<Outcome> {
    match records::daily(variant, day) {
        state @ DailyState::Over(it) if !records::is_lost_for_now(variant, state) => Some(it),
        _ => None,
    }
}

/// A result in a few words, which say if it had help or was no first try.
fn result_text(variant: &Variant, outcome: &Outcome) -> String {
    let result = (variant.summary)(outcome);
    match outcome {
        it if it.is_retry() => t!(today.another_try, result = result),
        it if it.is_assisted => t!(today.helped, result = result),
        _ => result,
    }
}

#[component]
fn Daily(game: &'static Manifest, variant: &'static Variant, today: Day) -> impl IntoView {
    let (state, outcome) = (records::daily(variant, today), result(variant, today));
    let is_lost_for_now = records::is_lost_for_now(variant, state);
    let (short_name, level) = (game.short_name.get(), (variant.daily_level)(today));
    let name = [&short_name, ", ", &level].concat();
    let caption = match is_lost_for_now {
        true => Some(t!(today.try_again)),
        false => outcome.as_ref().map(variant.summary),
    };
    let result = outcome.map_or(String::new(), |outcome| result_text(variant, &outcome));
    let [won, lost] = [Icon::CHECK, Icon::CLOSE].map(Tile::Icon);
    let (state, tile, label) = match state {
        _ if is_lost_for_now => ("lost", lost, t!(today.lost_for_now, name = name)),
        DailyState::Over(it) if it.is_won() => {
            ("won", won, t!(today.won, name = name, result = result))
        }
        DailyState::Over(_) => ("lost", lost, t!(today.lost, name = name, result = result)),
        DailyState::Begun => ("begun", variant.badge, t!(today.begun, name = name)),
        DailyState::Open => ("open", variant.badge, t!(today.open, name = name)),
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
            <b>{short_name}</b>
            <small>{level}</small>
            <small class="outcome">{caption.unwrap_or_default()}</small>
        </Link>
    }
}

/// The way to a daily that stands beside a hard one.
#[component]
fn EasierDaily(game: &'static Manifest, variant: &'static Variant, today: Day) -> impl IntoView {
    let name = variant.daily_name.get();
    let (text, icon) = match records::daily(variant, today) {
        DailyState::Over(outcome) => (
            [name, result_text(variant, &outcome)].join(" · "),
            Icon::CHECK,
        ),
        DailyState::Begun => (t!(today.easier.begun, name = name), Icon::NEXT),
        DailyState::Open => (t!(today.easier, name = name), Icon::NEXT),
    };
    view! {
        <Link
            to=variant.daily
            class="easier accented"
            style:--light=game.accent.light
            style:--dark=game.accent.dark
        >
            {text}
            <IconView icon />
        </Link>
    }
}

fn summary(day: Day) -> String {
    let mut lines = vec![["Deduce · ", &date(day, DateStyle::Full)].concat()];
    let played = |easier: &&Variant| result(easier, day).is_some();
    let dailies = variants()
        .flat_map(|(_, variant)| [Some(variant), variant.easier_on(day).filter(played)])
        .flatten();
    for variant in dailies {
        let name = variant.daily_name.get();
        lines.push(match records::daily(variant, day) {
            state if records::is_lost_for_now(variant, state) => format!("❌ {name}"),
            DailyState::Over(outcome) => {
                let mark = if outcome.is_won() { "✅" } else { "❌" };
                format!("{mark} {name} {}", result_text(variant, &outcome))
            }
            DailyState::Open | DailyState::Begun => format!("⬜ {name}"),
        });
    }
    lines.push(["🔥 ", &t!(today.streak, days = streak())].concat());
    lines.push(history::link_to(""));
    lines.join("\n")
}
