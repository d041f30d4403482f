//! Each language's dailies: games, streaks and a chart of guesses.

use leptos::prelude::*;
use play::{Outcome, Streak};
use wordle::{Language, MAX_GUESSES};

use super::{language_buttons, last_language, variant};
use crate::{
    games::records,
    platform::time,
    ui::{
        charts::{Bar, bar_chart},
        dom::{El, el},
    },
};

pub fn both_languages(parent: &El) {
    let chosen = RwSignal::new(last_language() as usize);
    parent.push(language_buttons(
        move || chosen.get(),
        move |index| chosen.set(index),
    ));
    parent.push(el("div.slot").rebuild(move |slot| show(slot, Language::ALL[chosen.get()], None)));
}

/// Adds one language's statistics, with the bar of `latest` picked out.
pub fn show(parent: &El, language: Language, latest: Option<Outcome>) {
    let (results, today) = (
        records::results(&variant(language).daily_series()),
        time::today(),
    );
    let mut streak = Streak::of_days(&results, today);
    if results.iter().any(|daily| daily.day == today && !daily.won) {
        streak.current = 0;
    }
    let mut bars = Vec::new();
    for guesses in 1..=MAX_GUESSES as u32 {
        let is_this = |daily: &Outcome| daily.won && daily.score == guesses;
        let bar = Bar::count(
            guesses.to_string(),
            results.iter().filter(|daily| is_this(daily)).count(),
        );
        bars.push(Bar {
            highlighted: latest.as_ref().is_some_and(is_this),
            ..bar
        });
    }
    parent.push(records::tally(&results, streak));
    parent.push(bar_chart("wordle.guesses", &bars));
}
