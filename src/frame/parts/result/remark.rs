use midend::highlight::{Background, Highlight, Measure};
use store::{HelpKind, Outcome};

use super::dailies;
use crate::{
    frame::{GameHandle, records},
    platform::{
        text::{DateStyle, clock, date, decimal, t},
        time,
    },
};

/// What a player has brought from another app: their fewest guesses, and their streak as it now is.
#[derive(Clone, Copy, Default)]
pub struct Brought {
    pub best: Option<u32>,
    pub streak: u32,
}

/// The line under a win's title.
pub fn win_remark(
    game: GameHandle,
    win: Option<Outcome>,
    measure: Measure,
    brought: Brought,
) -> String {
    let Some(win) = win else {
        return by_help(game);
    };
    let level = (game.manifest.level_name)(win.level).unwrap_or_default();
    let streak = dailies::streak(game).filter(|_| win.standing().keeps_streak);
    let background = Background {
        counted: &records::counted(game.variant),
        brought_best: brought.best,
        streak: streak.map_or(0, |streak| streak.max(brought.streak)),
    };
    match Highlight::of(&win, measure, background) {
        Highlight::FirstWin => t!(result.first),
        Highlight::FirstAtLevel => t!(result.first_at_level, level = level),
        Highlight::BestTime(..100) => t!(result.equal, level = level),
        Highlight::BestTime(by) => t!(result.best, level = level, time = margin(by)),
        Highlight::FewestGuesses => t!(result.fewest),
        Highlight::Streak(days) => t!(result.streak, days = days),
        Highlight::Place(place) => t!(result.place, level = level, place = place),
        Highlight::Late => t!(result.late),
        Highlight::AnotherTry if streak.is_some() => t!(result.another_try.streak),
        Highlight::AnotherTry => t!(result.another_try),
        Highlight::Uncounted if win.is_daily() && win.day > time::today() => {
            t!(result.early, date = date(win.day, DateStyle::Long))
        }
        Highlight::Helped | Highlight::Unaided | Highlight::Uncounted => by_help(game),
    }
}

fn outcome(game: GameHandle) -> Option<Outcome> {
    game.record()?.outcome()
}

fn by_help(game: GameHandle) -> String {
    let help = game.record().map(|it| it.log.help()).unwrap_or_default();
    let hints = help.iter().filter(|(_, it)| it.kind == HelpKind::Hint);
    match hints.count() {
        0 if outcome(game).is_none_or(|it| !it.is_assisted) && help.is_empty() => {
            t!(result.unaided)
        }
        0 => t!(result.helped),
        count => t!(result.hints, count = count),
    }
}

/// Why a win could set no record, for whoever opens its details.
pub fn why_no_record(game: GameHandle) -> Option<String> {
    let win = outcome(game).filter(Outcome::is_won)?;
    match game.variant.counts(&win) {
        false => Some(t!(result.uncounted)),
        true if win.is_assisted => Some(t!(result.no_record.helped)),
        true => win.is_late.then(|| t!(result.no_record.late)),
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
