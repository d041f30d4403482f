//! What a result says of the other dailies: the week so far, and the one to play next.

use leptos::prelude::*;
use play::Day;
use store::DailyState;

use crate::{
    frame::{Game, GameHandle, Variant, records},
    platform::{
        storage,
        text::{DateStyle, date, t},
        time,
    },
};

/// The list of games, which the shell provides as context.
#[derive(Clone, Copy)]
pub struct AllGames(pub &'static [&'static Game]);

fn all_games() -> &'static [&'static Game] {
    use_context().map_or(&[], |AllGames(games)| games)
}

fn all_variants() -> Vec<&'static Variant> {
    let games = all_games().iter();
    games.flat_map(|game| game.manifest.variants).collect()
}

/// The day of a daily that can still be part of the running streak.
fn recent_day(game: GameHandle) -> Option<Day> {
    game.day().filter(|&day| day >= time::today().plus(-1))
}

/// The streak that this game is part of, if it is a recent daily.
pub fn streak(game: GameHandle) -> Option<u32> {
    recent_day(game).map(|_| records::streak(&all_variants()).days)
}

/// The days of a daily's week, with those that kept the streak filled in.
#[component]
pub fn Week(game: GameHandle) -> impl IntoView {
    let day = recent_day(game)?;
    let monday = day.plus(-i32::from(day.weekday()));
    let variants = all_variants();
    let days = [0, 1, 2, 3, 4, 5, 6].map(|offset| {
        let day = monday.plus(offset);
        (day, records::was_won_on_the_day(&variants, day))
    });
    let won = days.iter().filter(|(_, is_won)| *is_won).count();
    let dot = |(day, is_won)| view! { <i class:kept=is_won>{date(day, DateStyle::Weekday)}</i> };
    Some(view! {
        <div class="week" role="img" aria-label=t!(result.week, days = won)>
            {days.into_iter().map(dot).collect_view()}
        </div>
    })
}

/// After a daily, the label and the address of the next that waits today: this game's own if the day
/// has changed, or else the next of the player's own. A daily that can be tried again comes before any other.
pub fn next_daily(game: GameHandle) -> Option<(String, &'static str)> {
    storage::track();
    let (day, today) = (game.day()?, time::today());
    let waits = |variant| !matches!(records::daily(variant, today), DailyState::Over(_));
    if day != today && waits(game.owner) {
        return Some((t!(daily.today), game.owner.daily));
    }
    if day == today && records::is_lost_for_now(game.owner, records::daily(game.owner, today)) {
        return None;
    }
    let circles = all_games().iter().flat_map(|other| {
        let manifest = other.manifest;
        (manifest.circles()).map(move |(variant, switch)| (manifest, variant, switch))
    });
    let circles: Vec<_> = circles.collect();
    let place = |of: &Variant| circles.iter().position(|(_, it, _)| it.name == of.name);
    let own = place(game.owner).or(place(game.variant))?;
    let mut others = circles[own + 1..].iter().chain(&circles[..own]);
    let (manifest, variant, _) =
        others.find(|(_, variant, switch)| switch.get() && !records::is_done(variant, today))?;
    let name = match manifest.my_dailies().count() {
        1 => manifest.name,
        _ => variant.daily_name,
    };
    Some((t!(result.next, name = name.get()), variant.daily))
}
