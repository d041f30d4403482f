//! The day as a message.

use play::Day;
use race::{Puzzle, Race};
use store::DailyState;

use super::{dailies, streak};
use crate::{
    frame::{
        race::{Venue, sharing::link},
        records,
    },
    platform::{
        loading::Loading,
        text::{DateStyle, date, t},
    },
    ui::share::{message, share},
};

/// The player's own dailies, and any other that they have finished.
fn shared(day: Day) -> Vec<dailies::Daily> {
    let others = dailies::others(day).into_iter();
    let finished = others.filter(|(_, variant)| dailies::result(variant, day).is_some());
    dailies::mine().into_iter().chain(finished).collect()
}

/// The day's finished games, as its link carries them.
pub fn races(day: Day) -> Loading<Vec<Race>> {
    let finished = shared(day)
        .into_iter()
        .filter(|(_, variant)| dailies::result(variant, day).is_some());
    let venues = Vec::from_iter(finished.filter_map(|(_, variant)| Venue::named(variant.name)));
    Box::pin(async move {
        let mut races = Vec::new();
        for venue in venues {
            let played = venue.played(Puzzle::Daily(day)).await?;
            races.extend(played.and_then(|played| played.race(Puzzle::Daily(day))));
        }
        Ok(races)
    })
}

pub fn share_day(day: Day, races: Vec<Race>) {
    let all = shared(day);
    let (mut lines, mut won) = (Vec::new(), 0_u32);
    for (_, variant) in &all {
        let name = variant.daily_name.get();
        lines.push(match records::daily(variant, day) {
            state if records::is_lost_for_now(variant, state) => format!("❌ {name}"),
            DailyState::Over(outcome) => {
                won += u32::from(outcome.is_won());
                let mark = if outcome.is_won() { "✅" } else { "❌" };
                format!("{mark} {name} {}", dailies::result_text(variant, &outcome))
            }
            DailyState::Open | DailyState::Begun => format!("⬜ {name}"),
        });
    }
    lines.push(["🔥 ", &t!(today.streak, days = streak())].concat());
    let result = t!(today.result, won = won, all = all.len());
    let address = (!races.is_empty()).then(|| link(races).address());
    share(message(
        &date(day, DateStyle::Full),
        &result,
        &lines.join("\n"),
        &address.unwrap_or_default(),
    ));
}
