//! After a win, and the records of each level.

use leptos::prelude::*;
use play::{Place, Session};
use sudoku::{Level, Sudoku};

use super::{VARIANT, address_of, learn, menu, round::Round, settings, words};
use crate::{
    games::{frame, records},
    platform::{
        history,
        text::{self, t},
    },
    ui::{
        buttons::{button, icon_button, icon_link},
        cards::{figures, result_card},
        controls::segmented,
        dom::{El, el},
        share::share,
    },
};

pub fn card(round: Round) -> El {
    el("div.slot").rebuild(move |slot| {
        if round.table.seat.phase().is_over() {
            round.table.peek(|session| slot.push(won(round, session)));
        }
    })
}

fn won(round: Round, session: &Session<Sudoku>) -> El {
    let (seat, puzzle) = (round.table.seat, session.puzzle());
    let (level, time) = (puzzle.level(), text::clock(session.save().elapsed()));
    let rank = (round.table.outcome())
        .filter(|_| seat.place == Place::Current)
        .and_then(|outcome| records::rank(&records::results(VARIANT.name), outcome));
    let remark = match rank {
        Some(0) => t!("sudoku.won.best", words::level(level)),
        Some(place) => t!("sudoku.won.place", words::level(level), place + 1),
        None if session.is_assisted() => t!("sudoku.won.assisted"),
        None => t!("sudoku.won.unaided"),
    };
    let (mut needed, mut lesson) = (Vec::new(), learn::CONTENTS.to_owned());
    for technique in puzzle.grade().techniques() {
        needed.push(words::technique(technique));
        lesson = learn::address(technique);
    }
    if puzzle.grade().rating().is_none() {
        needed.push(t!("sudoku.beyond.title"));
    }
    let mistakes = session.game().mistakes_made();
    let message = t!(
        "sudoku.won.message",
        words::grade(puzzle),
        time,
        mistakes,
        session.hints(),
        history::link_to(&address_of(puzzle))
    );
    let again = button("pill.accent", "", "sudoku.new", move || match seat.place {
        Place::Current => menu::start(level),
        _ => menu::choose_level(),
    });
    let actions = el("div.actions")
        .child(icon_link("learn", "sudoku.won.learn", &lesson))
        .child(icon_button("share", "share", move || share(&message)))
        .child(frame::link_to_today(seat))
        .child(again);
    result_card(&t!("sudoku.won"), &remark)
        .child(figures(&[
            (time, "time"),
            (words::rating(puzzle.grade().rating()), "sudoku.rating"),
            (mistakes.to_string(), "sudoku.mistakes"),
            (session.hints().to_string(), "sudoku.hints"),
        ]))
        .child(el("p.muted").text(&t!("sudoku.won.needed", needed.join(" · "))))
        .child(actions)
}

pub fn statistics(parent: &El) {
    let chosen = RwSignal::new(settings::last_level() as usize);
    let mut options = Vec::new();
    for &level in &Level::ALL {
        options.push(el("span").text(&words::level(level)));
    }
    let levels = segmented(
        "sudoku.level",
        options,
        move || chosen.get(),
        move |index| chosen.set(index),
    );
    parent.push(levels.attr("data-levels", ""));
    parent.push(el("div.slot").rebuild(move |slot| {
        let results = records::results(VARIANT.name);
        records::show_level(slot, &records::at_level(&results, chosen.get() as u8));
    }));
}
