//! The day's puzzles and the hub's streak.

use leptos::prelude::*;
use midend::data::records::DailyState;
use play::{Day, Outcome, Streak};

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
pub fn streak() -> Streak {
    records::day_streak(&all_dailies())
}

#[component]
pub fn Today() -> impl IntoView {
    let content = || {
        storage::track();
        let (today, days) = (time::today(), streak().current);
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

fn result(variant: &Variant, day: Day) -> Option<Outcome> {
    records::daily(variant, day, None).1
}

/// A result in a few words, which say if it had help.
fn result_text(variant: &Variant, outcome: &Outcome) -> String {
    let result = (variant.summary)(outcome);
    match outcome.assisted {
        true => t!(today.helped, result = result),
        false => result,
    }
}

#[component]
fn Daily(game: &'static Manifest, variant: &'static Variant, today: Day) -> impl IntoView {
    let (state, outcome) = records::daily(variant, today, None);
    let (short_name, level) = (game.short_name.get(), (variant.daily_level)(today));
    let name = [&short_name, ", ", &level].concat();
    let caption = match state {
        DailyState::LostForNow => Some(t!(today.try_again)),
        _ => outcome.as_ref().map(variant.summary),
    };
    let result = outcome.map_or(String::new(), |outcome| result_text(variant, &outcome));
    let [won, lost] = [Icon::CHECK, Icon::CLOSE].map(Tile::Icon);
    let (state, tile, label) = match state {
        DailyState::Won | DailyState::WonLate => {
            ("won", won, t!(today.won, name = name, result = result))
        }
        DailyState::Lost => ("lost", lost, t!(today.lost, name = name, result = result)),
        DailyState::LostForNow => ("lost", lost, t!(today.lost_for_now, name = name)),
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
    let (text, icon) = match records::daily(variant, today, None) {
        (_, Some(outcome)) => (
            [name, result_text(variant, &outcome)].join(" · "),
            Icon::CHECK,
        ),
        (DailyState::Begun, _) => (t!(today.easier.begun, name = name), Icon::NEXT),
        _ => (t!(today.easier, name = name), Icon::NEXT),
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
        lines.push(match records::daily(variant, day, None) {
            (_, Some(outcome)) => {
                let mark = if outcome.won { "✅" } else { "❌" };
                format!("{mark} {name} {}", result_text(variant, &outcome))
            }
            (DailyState::LostForNow, _) => format!("❌ {name}"),
            _ => format!("⬜ {name}"),
        });
    }
    lines.push(["🔥 ", &t!(today.streak, days = streak().current)].concat());
    lines.push(history::link_to(""));
    lines.join("\n")
}
