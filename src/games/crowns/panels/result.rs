//! After a win.

use crowns::{Crowns, engine::Kind};
use leptos::prelude::*;
use midend::Session;
use store::Place;

use super::sheets;
use crate::{
    frame::{ActiveGame, Solved, race::sharing::own_race},
    games::crowns::{manifest::address_of, run::run},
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
        (time, t!(time)),
        (mistakes.to_string(), t!(crowns.won.mistakes)),
        (hints.to_string(), t!(crowns.won.hints)),
    ];
    let on_another = move || match game.place {
        Place::Current if kind.is_offered() => sheets::new_puzzle(game, kind),
        _ => sheets::choose_kind(game),
    };
    let details = move || view! { <Figures items=items.clone() /> };
    Solved {
        details: details.into(),
        race: own_race(game, run, |puzzle| {
            address_of(&puzzle.regions().to_string())
        }),
        another: t!(menu.new_game),
        on_another: on_another.into(),
    }
}
