//! After a win.

use leptos::prelude::*;
use midend::Session;
use store::Place;
use sudoku::{Grade, Kind, Sudoku};

use super::sheets;
use crate::{
    frame::{ActiveGame, Solved, race::sharing::own_race},
    games::sudoku::{
        explain,
        manifest::{VARIANT, address_of},
        run::run,
    },
    platform::text::{clock, decimal, list_and, t},
    ui::{ButtonLink, Figures, Icon},
};

pub fn solved(game: ActiveGame<Sudoku>, session: &Session<Sudoku>) -> Solved {
    let (kind, grade) = (session.puzzle().kind(), session.puzzle().grade());
    let mut items = vec![
        (clock(session.record().clock), t!(time)),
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
            <p class="muted">{t!(sudoku.won.needed, techniques = techniques(grade))} " " {rating(kind, grade)}</p>
            <ButtonLink icon=Icon::LEARN label=t!(sudoku.won.learn) to=lesson.clone() />
        }
    };
    Solved {
        details: details.into(),
        race: own_race(game, run, address_of),
        another: t!(menu.new_game),
        on_another: on_another.into(),
    }
}

fn techniques(grade: Grade) -> String {
    list_and(grade.techniques().map(explain::technique)).into_string()
}

/// The scale was made for the classic kind.
fn rating(kind: Kind, grade: Grade) -> Option<String> {
    match grade.rating() {
        None => Some(t!(sudoku.won.beyond)),
        Some(rating) => (kind == Kind::Classic).then(|| {
            let rating = decimal(f64::from(rating.tenths()) / 10.0, 1);
            t!(sudoku.won.rating, rating = rating)
        }),
    }
}
