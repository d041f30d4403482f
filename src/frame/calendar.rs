//! The dailies of earlier days.

use leptos::prelude::*;
use play::{Day, Outcome, Place};

use super::{Variant, records};
use crate::{
    platform::{
        text::{DateStyle, date, t},
        time,
    },
    ui::{Button, Icon, IconView, Kind, Link, Segmented, sheet},
};

/// Opens the calendar, with a choice of dailies if there are several.
pub fn open(variants: Vec<&'static Variant>) {
    sheet::open(t!(calendar), || view! { <Calendar variants /> });
}

#[component]
fn Calendar(variants: Vec<&'static Variant>) -> impl IntoView {
    let chosen = RwSignal::new(0_usize);
    let months_back = RwSignal::new(0_usize);
    let first = move || first_of_month(time::today(), months_back.get());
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
                    on:click=move |_| *months_back.write() += 1
                />
                <h3>{move || date(first(), DateStyle::Month)}</h3>
                <Button
                    kind=Kind::Round
                    icon=Icon::NEXT
                    label=t!(calendar.later)
                    disabled=move || months_back.get() == 0
                    on:click=move |_| months_back.update(|back| *back = back.saturating_sub(1))
                />
            </header>
            {move || view! { <Month variant=variants[chosen.get()] first=first() /> }}
        </div>
        <p class="muted">{t!(calendar.note)}</p>
    }
}

fn first_of_month(day: Day, months_back: usize) -> Day {
    let first = |day: Day| day.plus(1 - i32::from(day.parts().2));
    (0..months_back).fold(first(day), |day, _| first(day.plus(-1)))
}

/// Always six weeks, so that the arrows stay where they are.
#[component]
fn Month(variant: &'static Variant, first: Day) -> impl IntoView {
    let results = records::results(&variant.daily_series());
    let monday = first.plus(-i32::from(first.weekday()));
    let weekday =
        |day| view! { <b aria-hidden="true">{date(monday.plus(day), DateStyle::Weekday)}</b> };
    let cell = |offset| {
        let day = monday.plus(offset);
        let outcome = results.iter().find(|outcome| outcome.day == day).copied();
        let number = day.parts().2.to_string();
        match day {
            _ if day.parts().1 != first.parts().1 => view! { <span></span> }.into_any(),
            _ if day > time::today() => {
                view! { <span aria-hidden="true">{number}</span> }.into_any()
            }
            _ => view! { <DayLink variant day outcome /> }.into_any(),
        }
    };
    view! { <div class="days">{(0..7).map(weekday).collect_view()} {(0..42).map(cell).collect_view()}</div> }
}

#[component]
fn DayLink(variant: &'static Variant, day: Day, outcome: Option<Outcome>) -> impl IntoView {
    let date = date(day, DateStyle::Long);
    let (class, name, icon) = match outcome {
        None => ("open", date, None),
        Some(outcome) if outcome.won => ("won", t!(calendar.won, date = date), Some(Icon::CHECK)),
        Some(_) => ("lost", t!(calendar.lost, date = date), Some(Icon::CLOSE)),
    };
    view! {
        <Link
            to=variant.address(Place::Daily(day))
            class
            attr:aria-label=name
            attr:aria-current=(day == time::today()).then_some("date")
        >
            {day.parts().2.to_string()}
            {icon.map(|icon| view! { <IconView icon /> })}
        </Link>
    }
}
