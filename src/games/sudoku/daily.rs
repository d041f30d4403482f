//! A day's two puzzles: its own, and the Easy one that stands beside it when that is harder.

use leptos::prelude::*;
use midend::Slot;
use play::Day;
use store::Place;
use sudoku::{Kind, Level, engine::Order};

use super::{
    explain,
    manifest::{EASY, VARIANT},
};
use crate::{
    frame::GameHandle,
    platform::{
        address::{Address, BadAddress},
        text::t,
    },
    ui::Link,
};

/// The daily that an address asks for. `date` is what follows `daily` in its path.
pub fn daily_at(address: &Address, date: &[&str]) -> Result<Slot, BadAddress> {
    if asks_for_easy(address)
        && let Place::Daily(day) = EASY.daily_at(date)?.place
    {
        return Ok(VARIANT.easier_on(day).unwrap_or(&VARIANT).daily_slot(day));
    }
    VARIANT.daily_at(date)
}

fn asks_for_easy(address: &Address) -> bool {
    address.query("level") == Some(Level::Easy.name())
}

/// The game that `?saved=` names, or else the current one. A day's two puzzles have the same id.
pub fn saved_at(address: &Address) -> Result<Slot, BadAddress> {
    match (EASY.saved_at(address), VARIANT.saved_at(address)) {
        (Some(Ok(easy)), Some(other)) if asks_for_easy(address) || other.is_err() => Ok(easy),
        (_, other) => other.unwrap_or(Ok(VARIANT.current_slot())),
    }
}

pub fn order(game: GameHandle, day: Day) -> Order {
    match game.is_easier_daily() {
        true => Order::EasyDaily(day.number()),
        false => Order::Daily(Kind::Classic, day.number()),
    }
}

/// A link from one of a day's two puzzles to the other.
#[component]
pub fn OtherDailyLink(#[prop(into)] game: GameHandle) -> impl IntoView {
    let day = game.day()?;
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
