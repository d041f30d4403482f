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

type Render = fn(Vec<&'static Variant>, Day, bool) -> AnyView;

/// Opens the calendar at this month, with a choice of dailies if there are several.
pub fn open(variants: Vec<&'static Variant>) {
    open_at(variants, time::today(), false);
}

/// Opens a game's calendar, at its month if it is a daily.
pub fn open_for(game: impl Into<GameHandle>) {
    let game = game.into();
    match game.place {
        Place::Daily(day) => open_at(vec![game.variant], day, game.is_easier_daily()),
        _ => open(vec![game.variant]),
    }
}

fn open_at(variants: Vec<&'static Variant>, day: Day, is_easier: bool) {
    let load = on_demand!(calendar, Render, |variants, day, is_easier| {
        view! { <Calendar variants day is_easier /> }.into_any()
    });
    let render = move |render: Render| render(variants.clone(), day, is_easier);
    sheet::open(t!(calendar), move || view! { <OnDemand load render /> });
}

#[component]
fn Calendar(variants: Vec<&'static Variant>, day: Day, is_easier: bool) -> impl IntoView {
    let (chosen, is_easier) = (RwSignal::new(last_won(&variants)), RwSignal::new(is_easier));
    let any_has_easier = variants.iter().any(|variant| variant.easier.is_some());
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
            {move || view! { <Month variant=variant() first=first() is_easier=is_easier.get() /> }}
            <div class="easier" hidden=move || variant().easier.is_none()>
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
        let dailies = records::dailies(variants[*index]).into_iter();
        dailies
            .filter(|daily| daily.won)
            .map(|daily| daily.finished)
            .max()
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
    // A lost try that can be made again has no result, so only its save tells of it.
    let archived = RwSignal::new(Vec::new());
    spawn(async move {
        let key = |day| Key::Save(owner(day).slot(Place::Daily(day))).to_string();
        let keys: Vec<_> = (0..42).map(|offset| key(monday.plus(offset))).collect();
        let texts = Browser::new().read(&keys).await;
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
                let variant = owner(day);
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

/// Marks a day whose easier daily has kept the streak.
const WON_EASIER: (&str, Option<Icon>) = ("won", Some(Icon::FLAME));

/// The class and the icon of a day.
fn mark(state: DailyState) -> (&'static str, Option<Icon>) {
    match state {
        DailyState::Open => ("open", None),
        DailyState::Begun => ("begun", Some(Icon::PAUSE)),
        DailyState::LostForNow | DailyState::Lost => ("lost", Some(Icon::CLOSE)),
        DailyState::Won => ("won", Some(Icon::CHECK)),
        DailyState::WonLate => ("late", Some(Icon::CHECK)),
    }
}

#[component]
fn DayLink(variant: &'static Variant, day: Day, state: DailyState) -> impl IntoView {
    let (date, (mut class, mut icon)) = (date(day, DateStyle::Long), mark(state));
    let mut name = match state {
        DailyState::Open => date,
        DailyState::Begun => t!(calendar.begun, date = date),
        DailyState::LostForNow => t!(calendar.retry, date = date),
        DailyState::Lost => t!(calendar.lost, date = date),
        DailyState::Won => t!(calendar.won, date = date),
        DailyState::WonLate => t!(calendar.late, date = date),
    };
    let is_won = |easier| records::was_won_on_the_day(&[easier], day);
    if state != DailyState::Won && variant.easier_on(day).is_some_and(is_won) {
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
        (mark(DailyState::Won), t!(calendar.key.won)),
        (mark(DailyState::WonLate), t!(calendar.key.late)),
        (mark(DailyState::Lost), t!(calendar.key.lost)),
        (mark(DailyState::Begun), t!(calendar.key.begun)),
    ];
    if any_has_easier {
        keys.push((WON_EASIER, t!(calendar.key.easier)));
    }
    let key = |((class, icon), name): ((&'static str, Option<Icon>), String)| {
        view! { <span><i class=class>{icon.map(|icon| view! { <IconView icon /> })}</i> {name}</span> }
    };
    view! { <p class="legend muted" aria-hidden="true">{keys.into_iter().map(key).collect_view()}</p> }
}
