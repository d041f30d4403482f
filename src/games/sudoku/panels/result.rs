//! After a win.

use leptos::prelude::*;
use midend::Session;
use store::Place;
use sudoku::{Grade, Sudoku};

use super::sheets;
use crate::{
    frame::{ActiveGame, Solved, race::sharing::own_race},
    games::sudoku::{
        explain,
        manifest::{VARIANT, address_of},
        run::run,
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
        race: own_race(game, run, address_of),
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
