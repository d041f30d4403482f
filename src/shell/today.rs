//! The day's four puzzles and the hub's streak.

use play::{Day, Outcome, Place, Streak};

use crate::{
    games::{Entry, Variant, calendar, records, variants},
    platform::{
        history,
        storage::{self, with_store},
        text::{self, DateStyle, t},
        time,
    },
    ui::{
        buttons::{icon_button, leading_to},
        dom::{El, el, icon},
        share::share,
    },
};

/// Winning any one daily on its day keeps this streak.
pub fn streak() -> Streak {
    let all: Vec<_> = variants().iter().map(|&(_, variant)| variant).collect();
    records::day_streak(&all)
}

pub fn card() -> El {
    el("section.card.today").rebuild(|card| {
        storage::track();
        let today = time::today();
        let days = streak().current;
        let flame = el("span.streak")
            .role("img")
            .attr("aria-label", &t!("today.streak", days));
        let head = el("header")
            .child(el("h2").text(&t!("today", text::date(today, DateStyle::Long))))
            .child(flame.child(icon("flame")).text(&days.to_string()))
            .child(icon_button("calendar", "calendar", || calendar::open(None)));
        let dailies = el("div.dailies");
        for (game, variant) in variants() {
            dailies.push(daily(game, variant, today));
        }
        if variants()
            .iter()
            .any(|(_, variant)| result(variant, today).is_some())
        {
            head.push(icon_button("share", "today.share", move || {
                share(&summary(today))
            }));
        }
        card.push(head);
        card.push(dailies);
    })
}

fn result(variant: &Variant, day: Day) -> Option<Outcome> {
    with_store(|store| store.result(&variant.daily_series(), day.number() as u64))
}

fn daily(game: &Entry, variant: &Variant, today: Day) -> El {
    let save = with_store(|store| store.save(&variant.slot(Place::Daily(today))));
    let name = t!(variant.daily_key());
    let badge = el("span.badge").hidden_from_readers();
    let (state, badge, caption) = match result(variant, today) {
        Some(outcome) if outcome.won => (
            "won",
            badge.child(icon("check")),
            (variant.summary)(&outcome),
        ),
        Some(outcome) => (
            "lost",
            badge.child(icon("close")),
            (variant.summary)(&outcome),
        ),
        None => (
            if save.is_some_and(|save| save.in_progress() || save.status().is_over()) {
                "begun"
            } else {
                "open"
            },
            if variant.badge.len() > 2 {
                badge.child(icon(variant.badge))
            } else {
                badge.text(variant.badge)
            },
            name.clone(),
        ),
    };
    let link = el(&["a.", game.id, ".", state].concat())
        .attr("aria-label", &t!(["today.", state].concat(), name, caption))
        .child(badge)
        .child(el("span").text(&caption));
    leading_to(link, variant.daily)
}

fn summary(day: Day) -> String {
    let mut lines = vec![["Deduce · ", &text::date(day, DateStyle::Full)].concat()];
    for (_, variant) in variants() {
        let (mark, text) = match result(variant, day) {
            Some(outcome) => (
                if outcome.won { "✅" } else { "❌" },
                (variant.summary)(&outcome),
            ),
            None => ("⬜", String::new()),
        };
        lines.push(
            format!("{mark} {} {text}", t!(variant.daily_key()))
                .trim_end_matches(' ')
                .to_owned(),
        );
    }
    lines.push(["🔥 ", &t!("today.streak", streak().current)].concat());
    lines.push(history::link_to(""));
    lines.join("\n")
}
