//! After a win.

use crowns::{Crowns, engine::Kind};
use leptos::prelude::*;
use midend::Session;
use store::Place;

use super::sheets;
use crate::{
    frame::{ActiveGame, Solved},
    games::crowns::{explain, manifest::link_to_share},
    platform::text::{clock, t},
    ui::Figures,
};

pub fn solved(game: ActiveGame<Crowns>, session: &Session<Crowns>) -> Solved {
    let kind = Kind::from_code(session.record().level);
    let (time, mistakes, hints) = (
        clock(session.record().clock),
        session.game().mistakes(),
        session.hints(),
    );
    let items = vec![
        (time.clone(), t!(time)),
        (mistakes.to_string(), t!(crowns.won.mistakes)),
        (hints.to_string(), t!(crowns.won.hints)),
    ];
    let message = t!(
        crowns.won.message,
        kind = explain::kind(kind),
        time = &*time,
        mistakes = mistakes,
        hints = hints,
        link = link_to_share(game.origin, session.puzzle()),
    );
    let on_another = move || match game.place {
        Place::Current if kind.is_offered() => sheets::new_puzzle(game, kind),
        _ => sheets::choose_kind(game),
    };
    let details = move || view! { <Figures items=items.clone() /> };
    Solved {
        details: details.into(),
        message,
        another: t!(crowns.new_puzzle),
        on_another: on_another.into(),
    }
}
