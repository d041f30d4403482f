//! The dailies of earlier days.

use leptos::{ev::MouseEvent, prelude::*};
use play::Day;
use store::{DailyState, Outcome, Place};

use super::{GameHandle, Variant, records};
use crate::{
    platform::{
        history,
        loading::on_demand,
        storage::{self, with_store},
        text::{DateStyle, date, t},
        time,
    },
    ui::{Button, Icon, IconView, Kind, Link, OnDemand, Segmented, focus::target_matches, sheet},
};

type Render = fn(Vec<&'static Variant>, Option<usize>, Day, bool) -> AnyView;

/// Opens the calendar at this month, with a choice of dailies if these variants have several.
pub fn open(variants: Vec<&'static Variant>) {
    open_at(circles(&variants), None, time::today(), false);
}

/// Opens a game's calendar, at its month if it is a daily.
pub fn open_for(game: impl Into<GameHandle>) {
    let game = game.into();
    let dailies = circles(&[game.variant]);
    let chosen = dailies.iter().position(|it| it.name == game.owner.name);
    let day = game.day().unwrap_or_else(time::today);
    open_at(dailies, chosen.or(Some(0)), day, game.is_easier_daily());
}

/// An easier daily has no month of its own.
fn circles(variants: &[&'static Variant]) -> Vec<&'static Variant> {
    let all = variants.iter().flat_map(|variant| variant.with_sides());
    all.filter(|variant| !variant.is_easier()).collect()
}

fn easier(variant: &Variant) -> Option<&'static Variant> {
    variant.sides.iter().copied().find(|side| side.is_easier())
}

fn open_at(variants: Vec<&'static Variant>, chosen: Option<usize>, day: Day, is_easier: bool) {
    let load = on_demand!(calendar, Render, |variants, chosen, day, is_easier| {
        view! { <Calendar variants chosen day is_easier /> }.into_any()
    });
    let render = move |render: Render| render(variants.clone(), chosen, day, is_easier);
    sheet::open(t!(calendar), move || view! { <OnDemand load render /> });
}

#[component]
fn Calendar(
    variants: Vec<&'static Variant>,
    chosen: Option<usize>,
    day: Day,
    is_easier: bool,
) -> impl IntoView {
    let chosen = chosen.unwrap_or_else(|| last_won(&variants));
    let (chosen, is_easier) = (RwSignal::new(chosen), RwSignal::new(is_easier));
    let any_has_easier = variants.iter().any(|variant| easier(variant).is_some());
    let month = RwSignal::new(first_of_month(day));
    let first = move || month.get();
    let turn = move |days| month.update(|first| *first = first_of_month(first.plus(days)));
    let choice = (variants.len() > 1).then(|| {
        let names = variants
            .iter()
            .map(|variant| variant.daily_name.get().into_any());
        view! {
            <Segmented
                label=t!(calendar.game)
                options=names.collect()
                chosen
                on_choose=move |index| chosen.set(index)
            />
        }
    });
    let variants = StoredValue::new(variants);
    let variant = move || variants.read_value()[chosen.get()];
    let come_back_here = move |click: MouseEvent| {
        if target_matches(&click, ".days a, .days a *") {
            let (variants, chosen, day, is_easier) =
                (variants.get_value(), chosen.get(), first(), is_easier.get());
            history::reopen_on_return(move || open_at(variants, Some(chosen), day, is_easier));
        }
    };
    view! {
        {choice}
        <div class="calendar" on:click:capture=come_back_here>
            <header>
                <Button
                    kind=Kind::Round
                    icon=Icon::BACK
                    label=t!(calendar.earlier)
                    disabled=move || first() <= Day::FIRST
                    on_click=move |_| turn(-1)
                />
                <h3>{move || date(first(), DateStyle::Month)}</h3>
                <Button
                    kind=Kind::Round
                    icon=Icon::NEXT
                    label=t!(calendar.later)
                    disabled=move || { first() >= first_of_month(time::today()) }
                    on_click=move |_| turn(31)
                />
            </header>
            {move || view! { <Month variant=variant() first=first() is_easier=is_easier.get() /> }}
            <div class="easier" hidden=move || easier(variant()).is_none()>
                <Button
                    label=t!(calendar.easier)
                    pressed=is_easier
                    on_click=move |_| is_easier.update(|is_on| *is_on = !*is_on)
                />
            </div>
        </div>
        <Legend any_has_easier />
        <p class="muted">{t!(calendar.note)}</p>
    }
}

/// Which of these dailies was won last, or else the first.
fn last_won(variants: &[&Variant]) -> usize {
    let last_win = |index: &usize| {
        let is_won = |it: &Outcome| it.is_daily() && it.is_won();
        let variant = variants[*index];
        let names = [variant].into_iter().chain(easier(variant));
        let names: Vec<_> = names.map(|variant| variant.name).collect();
        let latest = with_store(|store| store.latest(&names, 1, &is_won));
        latest.first().map(|(_, daily)| daily.finished)
    };
    (0..variants.len()).rev().max_by_key(last_win).unwrap_or(0)
}

fn first_of_month(day: Day) -> Day {
    day.plus(1 - i32::from(day.parts().2))
}

/// Always six weeks, so that the arrows stay where they are. With `is_easier`, a day that has an
/// easier daily stands for that.
#[component]
fn Month(variant: &'static Variant, first: Day, is_easier: bool) -> impl IntoView {
    let monday = first.plus(-i32::from(first.weekday()));
    let owner = move |day| (variant.easier_on(day).filter(|_| is_easier)).unwrap_or(variant);
    let weekday =
        move |day| view! { <b aria-hidden="true">{date(monday.plus(day), DateStyle::Weekday)}</b> };
    let cell = move |offset| {
        let day = monday.plus(offset);
        let number = day.parts().2.to_string();
        match day {
            _ if day.parts().1 != first.parts().1 => view! { <span></span> }.into_any(),
            _ if day > time::today() => {
                view! { <span aria-hidden="true">{number}</span> }.into_any()
            }
            _ => {
                let (variant, state) = (owner(day), records::daily(owner(day), day));
                view! { <DayLink variant day state /> }.into_any()
            }
        }
    };
    let cells = move || {
        storage::track();
        (0..42).map(cell).collect_view()
    };
    view! { <div class="days">{(0..7).map(weekday).collect_view()} {cells}</div> }
}

/// The class and the icon of a day.
type Mark = (&'static str, Option<Icon>);

const OPEN: Mark = ("open", None);
const BEGUN: Mark = ("begun", Some(Icon::PAUSE));
const LOST: Mark = ("lost", Some(Icon::CLOSE));
const WON: Mark = ("won", Some(Icon::CHECK));
const WON_LATE: Mark = ("late", Some(Icon::CHECK));
/// Its easier daily has kept the streak.
const WON_EASIER: Mark = ("won", Some(Icon::FLAME));

#[component]
fn DayLink(variant: &'static Variant, day: Day, state: DailyState) -> impl IntoView {
    let date = date(day, DateStyle::Long);
    let (mut name, (mut class, mut icon)) = match state {
        DailyState::Open => (date, OPEN),
        DailyState::Begun => (t!(calendar.begun, date = date), BEGUN),
        _ if records::is_lost_for_now(variant, state) => (t!(calendar.retry, date = date), LOST),
        DailyState::Over(it) if !it.is_won() => (t!(calendar.lost, date = date), LOST),
        DailyState::Over(it) if it.is_late => (t!(calendar.late, date = date), WON_LATE),
        DailyState::Over(_) => (t!(calendar.won, date = date), WON),
    };
    let is_won = |easier| records::was_won_on_the_day(&[easier], day);
    if class != WON.0 && variant.easier_on(day).is_some_and(is_won) {
        (name, (class, icon)) = (t!(calendar.won_easier, day = name), WON_EASIER);
    }
    view! {
        <Link
            to=variant.address(Place::Daily(day))
            class
            attr:aria-label=name
            attr:aria-current=if day == time::today() { "date" } else { "false" }
        >
            {day.parts().2.to_string()}
            {icon.map(|icon| view! { <IconView icon /> })}
        </Link>
    }
}

/// What the marks mean. A screen reader hears it on each day.
#[component]
fn Legend(any_has_easier: bool) -> impl IntoView {
    let mut keys = vec![
        (WON, t!(calendar.key.won)),
        (WON_LATE, t!(calendar.key.late)),
        (LOST, t!(calendar.key.lost)),
        (BEGUN, t!(calendar.key.begun)),
    ];
    if any_has_easier {
        keys.push((WON_EASIER, t!(calendar.key.easier)));
    }
    let key = |((class, icon), name): (Mark, String)| {
        view! { <span><i class=class>{icon.map(|icon| view! { <IconView icon /> })}</i> {name}</span> }
    };
    view! { <p class="legend muted" aria-hidden="true">{keys.into_iter().map(key).collect_view()}</p> }
}
