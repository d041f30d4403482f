use leptos::prelude::*;
use play::Place;
use wordle::Language;

use super::{
    ENTRY, board, challenge, hints::Hints, keyboard, language_buttons, language_name, result,
    round::Round, variant,
};
use crate::{
    games::{
        calendar,
        frame::{self, Parts},
    },
    platform::{
        history,
        scope::watch,
        text::{self, DateStyle, t},
        time,
    },
    ui::{
        buttons::{button, link, menu_item},
        controls::switch_with,
        dom::{El, el},
        sheet,
    },
};

/// How long the last row takes to turn over, after which the review takes the keyboard's place.
const REVEAL_MILLIS: u32 = 900;

pub fn page(round: Round) -> El {
    let seat = round.table.seat;
    let hints = Hints::new(round);
    let parts = Parts {
        subtitle: Box::new(move || subtitle(round)),
        choose: Box::new(move || choose(round)),
        menu: Box::new(move |menu| {
            if !seat.phase().is_over() {
                menu.push(switch_with(
                    "wordle.hard",
                    move || round.is_hard(),
                    move || round.toggle_hard(),
                ));
            }
            menu.push(link(
                "row",
                "shuffle",
                "wordle.practise",
                seat.variant.current,
            ));
            menu.push(menu_item("link", "wordle.challenge", move || {
                challenge::open(round)
            }));
        }),
    };
    let hint = button("pill", "hint", "hint", move || hints.next());
    let meters = el("div.meters")
        .child(language_switch(round))
        .child(hint.bind_flag("hidden", move || seat.phase().is_over()));
    let dock = el("div.dock")
        .child(hints.card())
        .child(keyboard::keyboard(round));
    let is_revealed = revealed(round);
    frame::page(&ENTRY, seat, parts)
        .bind_flag("data-reviewing", move || is_revealed.get())
        .child(meters)
        .child(result::verdict(round))
        .child(frame::stage(
            seat,
            board::board(round, result::review(round)),
        ))
        .child(dock)
        .child(result::afterwards(round))
}

fn revealed(round: Round) -> RwSignal<bool> {
    let seat = round.table.seat;
    let is_revealed = RwSignal::new(seat.phase().is_over());
    watch(move || match seat.phase().is_over() {
        true => time::after(REVEAL_MILLIS, move || is_revealed.set(true)),
        false => is_revealed.set(false),
    });
    is_revealed
}

fn subtitle(round: Round) -> String {
    let which = match round.table.seat.place {
        Place::Daily(day) => text::date(day, DateStyle::Short),
        Place::Current => t!("home.practice"),
        Place::Kept(_) => t!("wordle.challenged"),
    };
    let mut parts = vec![language_name(round.language), which];
    if round.is_hard() {
        parts.push(t!("wordle.hard-tag"));
    }
    parts.join(" · ")
}

fn language_switch(round: Round) -> El {
    language_buttons(
        move || round.language as usize,
        move |index| {
            if index != round.language as usize {
                history::visit(&variant(Language::ALL[index]).address(
                    match round.table.seat.place {
                        Place::Kept(_) => Place::Daily(time::today()),
                        place => place,
                    },
                ));
            }
        },
    )
}

fn choose(round: Round) {
    let variant = round.table.seat.variant;
    sheet::open(&t!("wordle.name"), |body| {
        body.push(
            el("div.rows")
                .child(link("row", "star", "wordle.today", variant.daily))
                .child(menu_item("calendar", "calendar", move || {
                    calendar::open(Some(variant))
                }))
                .child(link("row", "shuffle", "wordle.practise", variant.current)),
        );
    });
}
