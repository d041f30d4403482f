//! The dailies of earlier days.

use leptos::prelude::*;
use play::{Day, Outcome, Place};

use super::{Variant, records, variants};
use crate::{
    platform::{
        text::{self, DateStyle, t},
        time,
    },
    ui::{
        buttons::{icon_button, leading_to},
        controls::segmented,
        dom::{El, el, icon},
        sheet,
    },
};

/// Opens the calendar of one daily, or with a choice of all of them.
pub fn open(only: Option<&'static Variant>) {
    sheet::open(&t!("calendar"), |body| {
        let chosen = RwSignal::new(0_usize);
        let months_back = RwSignal::new(0_usize);
        if only.is_none() {
            let options = variants()
                .iter()
                .map(|(_, variant)| el("span").t(&variant.daily_key()))
                .collect();
            body.push(segmented(
                "calendar.game",
                options,
                move || chosen.get(),
                move |index| chosen.set(index),
            ));
        }
        body.push(el("div.calendar").rebuild(move |calendar| {
            let variant = only.unwrap_or(variants()[chosen.get()].1);
            let first = first_of_month(time::today(), months_back.get());
            let earlier = icon_button("back", "calendar.earlier", move || {
                months_back.set(months_back.get() + 1)
            });
            let later = icon_button("next", "calendar.later", move || {
                months_back.set(months_back.get() - 1)
            });
            earlier.set("disabled", (first <= Day::FIRST).then_some(""));
            later.set("disabled", (months_back.get() == 0).then_some(""));
            let name = el("h3").text(&text::date(first, DateStyle::Month));
            calendar.push(el("header").child(earlier).child(name).child(later));
            calendar.push(month(variant, first));
        }));
        body.push(el("p.muted").t("calendar.note"));
    });
}

fn first_of_month(day: Day, months_back: usize) -> Day {
    let first = |day: Day| day.plus(1 - i32::from(day.parts().2));
    (0..months_back).fold(first(day), |day, _| first(day.plus(-1)))
}

fn month(variant: &Variant, first: Day) -> El {
    let results = records::results(&variant.daily_series());
    let grid = el("div.days");
    let monday = first.plus(-i32::from(first.weekday()));
    for weekday in 0..7 {
        grid.push(
            el("b")
                .hidden_from_readers()
                .text(&text::date(monday.plus(weekday), DateStyle::Weekday)),
        );
    }
    for day in (0..42).map(|offset| monday.plus(offset)) {
        if day < first {
            grid.push(el("span"));
        } else if day.parts().1 == first.parts().1 {
            grid.push(cell(
                variant,
                day,
                results.iter().find(|outcome| outcome.day == day),
            ));
        }
    }
    grid
}

fn cell(variant: &Variant, day: Day, outcome: Option<&Outcome>) -> El {
    let number = day.parts().2.to_string();
    if day > time::today() {
        return el("span").hidden_from_readers().text(&number);
    }
    let state = outcome.map_or("open", |outcome| if outcome.won { "won" } else { "lost" });
    let name = t!(
        ["calendar.", state].concat(),
        text::date(day, DateStyle::Long)
    );
    let cell = el(&["a.", state].concat())
        .attr("aria-label", &name)
        .text(&number);
    cell.set("aria-current", (day == time::today()).then_some("date"));
    if let Some(outcome) = outcome {
        cell.push(icon(if outcome.won { "check" } else { "close" }));
    }
    leading_to(cell, &variant.address(Place::Daily(day)))
}
