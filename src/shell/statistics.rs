use super::today;
use crate::{
    games::{GAMES, calendar, records, variants},
    platform::{storage, text::t},
    ui::{
        buttons::button,
        cards::{card, figures},
        charts::{Bar, bar_chart},
        dom::{El, el},
        top_bar::top_bar,
    },
};

pub fn page() -> El {
    let cards = el("div.cards").rebuild(|cards| {
        storage::track();
        cards.push(dailies());
        for game in GAMES {
            let card = card(&t!(game.key("name"))).attr("class", &["card ", game.id].concat());
            leptos::prelude::untrack(|| (game.statistics)(&card));
            cards.push(card);
        }
    });
    el("main.page")
        .child(top_bar(&t!("statistics"), None))
        .child(cards)
}

fn dailies() -> El {
    let streak = today::streak();
    let mut bars = Vec::new();
    for (_, variant) in variants() {
        let results = records::results(&variant.daily_series());
        bars.push(Bar::count(
            t!(variant.daily_key()),
            results.iter().filter(|daily| daily.won).count(),
        ));
    }
    card(&t!("statistics.dailies"))
        .child(figures(&[
            (streak.current.to_string(), "records.streak"),
            (streak.longest.to_string(), "records.longest"),
        ]))
        .child(el("p.muted").t("statistics.streak-rule"))
        .child(bar_chart("records.wins", &bars))
        .child(
            el("div.actions").child(button("pill", "calendar", "calendar", || {
                calendar::open(None)
            })),
        )
}
