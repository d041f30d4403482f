//! A day's two puzzles: its own, and the Easy one that stands beside it when that is harder.

use leptos::prelude::*;
use play::{Day, Place};
use sudoku::{Level, app::Order};

use super::{
    manifest::{EASY, VARIANT},
    words,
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
pub fn daily_at(address: &Address, date: &[&str]) -> Result<(&'static Variant, Place), BadAddress> {
    if address.query("level") == Some(Level::Easy.name())
        && let place @ Place::Daily(day) = EASY.daily_place(date)?
    {
        return Ok((VARIANT.easier_on(day).unwrap_or(&VARIANT), place));
    }
    Ok((&VARIANT, VARIANT.daily_place(date)?))
}

/// The game that `?saved=` names, or else the current one. An Easy daily that went two ways on two
/// devices is kept by name too.
pub fn saved_at(address: &Address) -> Result<(&'static Variant, Place), BadAddress> {
    if let Some(Ok(place)) = EASY.kept_place(address) {
        return Ok((&EASY, place));
    }
    let place = VARIANT.kept_place(address).unwrap_or(Ok(Place::Current))?;
    Ok((&VARIANT, place))
}

pub fn order(game: GameHandle, day: Day) -> Order {
    match game.is_easier_daily() {
        true => Order::EasyDaily(day.number()),
        false => Order::Daily(day.number()),
    }
}

/// A link from one of a day's two puzzles to the other.
#[component]
pub fn OtherDailyLink(#[prop(into)] game: GameHandle) -> impl IntoView {
    let Place::Daily(day) = game.place else {
        return None;
    };
    let (other, level) = match (VARIANT.easier_on(day)?, game.is_easier_daily()) {
        (_, true) => (&VARIANT, sudoku::daily_level(day)),
        (easy, false) => (easy, Level::Easy),
    };
    Some(move || {
        view! {
            <Link to=other.address(game.place) class="other-daily" replaces=true>
                {t!(sudoku.daily.other, level = words::level(level))}
            </Link>
        }
    })
}
