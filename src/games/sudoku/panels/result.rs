//! After a win.

use leptos::prelude::*;
use midend::Session;
use store::Place;
use sudoku::{Grade, Sudoku};

use super::sheets;
use crate::{
    frame::{ActiveGame, Solved},
    games::sudoku::{
        explain,
        manifest::{VARIANT, link_to_share},
    },
    platform::text::{clock, t},
    ui::{ButtonLink, Figures, Icon},
};

pub fn solved(game: ActiveGame<Sudoku>, session: &Session<Sudoku>) -> Solved {
    let (kind, grade) = (session.puzzle().kind(), session.puzzle().grade());
    let mut items = vec![
        (clock(session.record().clock), t!(time)),
        (explain::rating(grade.rating()), t!(sudoku.won.rating)),
        (
            session.game().mistakes_made().to_string(),
            t!(sudoku.won.mistakes),
        ),
        (session.hints().to_string(), t!(sudoku.won.hints)),
    ];
    if let checks @ 1.. = session.checks() {
        items.push((checks.to_string(), t!(sudoku.won.checks)));
    }
    let lesson = match grade.techniques().last() {
        Some(hardest) => VARIANT.lesson_address(hardest.name()),
        None => VARIANT.learn.to_owned(),
    };
    let on_another = move || match game.place {
        Place::Current => sheets::new_puzzle(game, kind, grade.level()),
        _ => sheets::choose_level(game),
    };
    let details = move || {
        view! {
            <Figures items=items.clone() />
            <p class="muted">{t!(sudoku.won.needed, techniques = techniques(grade))}</p>
            <ButtonLink icon=Icon::LEARN label=t!(sudoku.won.learn) to=lesson.clone() />
        }
    };
    Solved {
        details: details.into(),
        message: message(game, session),
        another: t!(sudoku.new_puzzle),
        on_another: on_another.into(),
    }
}

fn techniques(grade: Grade) -> String {
    let mut names: Vec<_> = grade.techniques().map(explain::technique).collect();
    if grade.rating().is_none() {
        names.push(t!(sudoku.topic.beyond));
    }
    names.join(" · ")
}

fn message(game: ActiveGame<Sudoku>, session: &Session<Sudoku>) -> String {
    t!(
        sudoku.won.message,
        grade = explain::grade(session.puzzle()),
        time = clock(session.record().clock),
        mistakes = session.game().mistakes_made(),
        hints = session.hints(),
        checks = session.checks(),
        link = link_to_share(game.origin, session.puzzle()),
    )
}
