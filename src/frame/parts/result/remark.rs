use midend::highlight::{Highlight, Measure};
use play::Outcome;

use super::dailies;
use crate::{
    frame::{GameHandle, records},
    platform::text::{clock, decimal, t},
};

/// The line under a win's title. A game that is outside the records may have no outcome.
pub fn win_remark(game: GameHandle, outcome: Option<Outcome>, measure: Measure) -> String {
    let Some(win) = outcome.filter(|outcome| outcome.won) else {
        return t!(result.unranked);
    };
    let level = (game.manifest.level_name)(win.level).unwrap_or_default();
    let results = records::counted(game.variant);
    match Highlight::of(&win, &results, measure, dailies::streak(game)) {
        Highlight::FirstWin => t!(result.first),
        Highlight::FirstAtLevel => t!(result.first_at_level, level = level),
        Highlight::BestTime(..100) => t!(result.equal, level = level),
        Highlight::BestTime(by) => t!(result.best, level = level, time = margin(by)),
        Highlight::FewestGuesses => t!(result.fewest),
        Highlight::Streak(days) => t!(result.streak, days = days),
        Highlight::Place(place) => t!(result.place, level = level, place = place),
        Highlight::Helped => t!(result.helped),
        Highlight::Unaided => t!(result.unaided),
        Highlight::Unranked => t!(result.unranked),
    }
}

fn margin(millis: u32) -> String {
    let seconds = f64::from(millis / 100) / 10.0;
    match millis {
        ..10_000 => t!(result.seconds, seconds = decimal(seconds, 1)),
        10_000..60_000 => t!(result.seconds, seconds = millis / 1000),
        _ => clock(millis),
    }
}
