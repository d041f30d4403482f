//! The dailies of earlier days.

use leptos::prelude::*;
use midend::data::{Device, records::DailyState};
use play::{Day, Place, Save, stored::Key};

use super::{GameHandle, Variant, records};
use crate::{
    platform::{
        archive::Browser,
        loading::on_demand,
        scope::spawn,
        storage,
        text::{DateStyle, date, t},
        time,
    },
    ui::{Button, Icon, IconView, Kind, Link, OnDemand, Segmented, sheet},
};

type Render = fn(Vec<&'static Variant>, Day) -> AnyView;

/// Opens the calendar at this month, with a choice of dailies if there are several.
pub fn open(variants: Vec<&'static Variant>) {
    open_at(variants, time::today());
}

/// Opens a game's calendar, at its month if it is a daily.
pub fn open_for(game: impl Into<GameHandle>) {
    let game = game.into();
    match game.place {
        Place::Daily(day) => open_at(vec![game.variant], day),
        _ => open(vec![game.variant]),
    }
}

fn open_at(variants: Vec<&'static Variant>, day: Day) {
    let load = on_demand!(calendar, Render, |variants, day| {
        view! { <Calendar variants day /> }.into_any()
    });
    let render = move |render: Render| render(variants.clone(), day);
    sheet::open(t!(calendar), move || view! { <OnDemand load render /> });
}

#[component]
fn Calendar(variants: Vec<&'static Variant>, day: Day) -> impl IntoView {
    let chosen = RwSignal::new(0_usize);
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
    view! {
        {choice}
        <div class="calendar">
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
            {move || view! { <Month variant=variants[chosen.get()] first=first() /> }}
        </div>
        <Legend />
        <p class="muted">{t!(calendar.note)}</p>
    }
}

fn first_of_month(day: Day) -> Day {
    day.plus(1 - i32::from(day.parts().2))
}

/// Always six weeks, so that the arrows stay where they are.
#[component]
fn Month(variant: &'static Variant, first: Day) -> impl IntoView {
    let monday = first.plus(-i32::from(first.weekday()));
    // A lost try that can be made again has no result, so only its save tells of it.
    let archived = RwSignal::new(Vec::new());
    spawn(async move {
        let key = |offset| Key::Save(variant.slot(Place::Daily(monday.plus(offset)))).to_string();
        let texts = Browser::new()
            .read(&(0..42).map(key).collect::<Vec<_>>())
            .await;
        let read = |text: Option<String>| Save::read(&text?).ok();
        let saves: Vec<_> = texts.into_iter().flatten().map(read).collect();
        if saves.iter().any(Option::is_some) {
            archived.set(saves);
        }
    });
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
                let save = archived.read().get(offset as usize).cloned().flatten();
                let (state, _) = records::daily(variant, day, save);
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
fn mark(state: DailyState) -> (&'static str, Option<impl IntoView>) {
    let (class, icon) = match state {
        DailyState::Open => ("open", None),
        DailyState::Begun => ("begun", Some(Icon::PAUSE)),
        DailyState::LostForNow | DailyState::Lost => ("lost", Some(Icon::CLOSE)),
        DailyState::Won => ("won", Some(Icon::CHECK)),
        DailyState::WonLate => ("late", Some(Icon::CHECK)),
    };
    (class, icon.map(|icon| view! { <IconView icon /> }))
}

#[component]
fn DayLink(variant: &'static Variant, day: Day, state: DailyState) -> impl IntoView {
    let (date, (class, icon)) = (date(day, DateStyle::Long), mark(state));
    let name = match state {
        DailyState::Open => date,
        DailyState::Begun => t!(calendar.begun, date = date),
        DailyState::LostForNow => t!(calendar.retry, date = date),
        DailyState::Lost => t!(calendar.lost, date = date),
        DailyState::Won => t!(calendar.won, date = date),
        DailyState::WonLate => t!(calendar.late, date = date),
    };
    view! {
        <Link
            to=variant.address(Place::Daily(day))
            class
            attr:aria-label=name
            attr:aria-current=if day == time::today() { "date" } else { "false" }
        >
            {day.parts().2.to_string()}
            {icon}
        </Link>
    }
}

/// What the marks mean. A screen reader hears it on each day.
#[component]
fn Legend() -> impl IntoView {
    let keys = vec![
        (DailyState::Won, t!(calendar.key.won)),
        (DailyState::WonLate, t!(calendar.key.late)),
        (DailyState::Lost, t!(calendar.key.lost)),
        (DailyState::Begun, t!(calendar.key.begun)),
    ];
    let key = |(state, name)| {
        let (class, icon) = mark(state);
        view! { <span><i class=class>{icon}</i> {name}</span> }
    };
    view! { <p class="legend muted" aria-hidden="true">{keys.into_iter().map(key).collect_view()}</p> }
}
