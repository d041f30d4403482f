//! A day's puzzles: its own, the Easy one that stands beside it when that is harder, a 6×6 and a Killer.

use leptos::prelude::*;
use midend::Slot;
use play::Day;
use store::Place;
use sudoku::{Kind, Level, engine::Order};

use super::{
    explain,
    manifest::{EASY, KIND_DAILIES, VARIANT},
};
use crate::{
    frame::{GameHandle, Variant},
    platform::{
        address::{Address, BadAddress},
        text::t,
    },
    ui::Link,
};

/// The daily that an address asks for. `date` is what follows `daily` in its path.
pub fn daily_at(address: &Address, date: &[&str]) -> Result<Slot, BadAddress> {
    if let Some(variant) = variant_asked_for(address)? {
        return variant.daily_at(date);
    }
    if asks_for_easy(address)
        && let Place::Daily(day) = EASY.daily_at(date)?.place
    {
        return Ok(VARIANT.easier_on(day).unwrap_or(&VARIANT).daily_slot(day));
    }
    VARIANT.daily_at(date)
}

/// The daily of the kind that `?variant=` names, unless that is the classic one.
fn variant_asked_for(address: &Address) -> Result<Option<&'static Variant>, BadAddress> {
    let name = address
        .query("variant")
        .filter(|&name| name != Kind::Classic.name());
    let named = |name| KIND_DAILIES.iter().find(|(kind, _)| kind.name() == name);
    name.map(|name| Ok(named(name).ok_or(BadAddress::Unknown)?.1))
        .transpose()
}

fn asks_for_easy(address: &Address) -> bool {
    address.query("level") == Some(Level::Easy.name())
}

/// The game that `?saved=` names, or else the current one. A day's puzzles all have the same id.
pub fn saved_at(address: &Address) -> Result<Slot, BadAddress> {
    if let Some(saved) = variant_asked_for(address)?.and_then(|variant| variant.saved_at(address)) {
        return saved;
    }
    match (EASY.saved_at(address), VARIANT.saved_at(address)) {
        (Some(Ok(easy)), Some(other)) if asks_for_easy(address) || other.is_err() => Ok(easy),
        (_, other) => other.unwrap_or(Ok(VARIANT.current_slot())),
    }
}

fn kind_of(game: GameHandle) -> Kind {
    let own = KIND_DAILIES
        .iter()
        .find(|(_, variant)| variant.name == game.owner.name);
    own.map_or(Kind::Classic, |&(kind, _)| kind)
}

pub fn order(game: GameHandle, day: Day) -> Order {
    let kind = kind_of(game);
    match game.is_easier_daily() {
        true => Order::EasyDaily(day.number()),
        false => Order::Daily(kind, day.number()),
    }
}

/// A link from one of a day's two classic puzzles to the other.
#[component]
pub fn OtherDailyLink(#[prop(into)] game: GameHandle) -> impl IntoView {
    let day = game.day().filter(|_| kind_of(game) == Kind::Classic)?;
    let (other, level) = match (VARIANT.easier_on(day)?, game.is_easier_daily()) {
        (_, true) => (&VARIANT, sudoku::daily_level(day)),
        (easy, false) => (easy, Level::Easy),
    };
    Some(move || {
        view! {
            <Link to=other.address(Place::Daily(day)) class="other-daily" replaces=true>
                {t!(sudoku.daily.other, level = explain::level(level))}
            </Link>
        }
    })
}
