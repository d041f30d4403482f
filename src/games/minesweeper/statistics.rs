//! The records of each preset, and the file that they are saved to.

use leptos::prelude::*;
use minesweeper::Preset;
use play::{Place, Streak, best_times};

use super::{VARIANT, level, options};
use crate::{
    games::records,
    platform::{files, text::t},
    ui::{
        buttons::button,
        cards::figures,
        controls::{segmented, switch_with},
        dom::{El, el},
    },
};

const PRESETS: u8 = Preset::ALL.len() as u8;

fn results() -> Vec<play::Outcome> {
    records::results(&VARIANT.slot(Place::Current).series())
}

/// The most points on any board of the player's own: not a link, and not a second try.
pub fn high_score() -> u32 {
    let mut best = 0;
    for outcome in results() {
        best = best.max(outcome.score * u32::from(outcome.ranked));
    }
    for daily in records::results(&VARIANT.daily_series()) {
        best = best.max(daily.score * u32::from(!daily.assisted));
    }
    best
}

pub fn show(parent: &El) {
    let preset = RwSignal::new(
        options::last_board()
            .preset()
            .map_or(0, |preset| preset as usize),
    );
    let no_guess = RwSignal::new(options::NO_GUESS.get());
    let mut names = Vec::new();
    for level in 0..PRESETS {
        names.push(el("span").text(&level::name(level)));
    }
    let levels = segmented(
        "minesweeper.difficulty",
        names,
        move || preset.get(),
        move |index| preset.set(index),
    );
    parent.push(el("div.presets").child(levels));
    parent.push(switch_with(
        "minesweeper.no-guess",
        move || no_guess.get(),
        move || no_guess.set(!no_guess.get()),
    ));
    parent.push(el("div.slot").rebuild(move |slot| {
        let level = preset.get() as u8 + level::CLASSIC * u8::from(!no_guess.get());
        records::show_level(slot, &records::at_level(&results(), level));
    }));
    let save = button("pill", "download", "minesweeper.scores.save", || {
        files::download("minesweeper_scores.txt", &scores());
    });
    parent.push(figures(&[(
        high_score().to_string(),
        "minesweeper.high-score.all",
    )]));
    parent.push(el("div.actions").child(save));
}

fn scores() -> String {
    let (all, mut text) = (results(), t!("minesweeper.scores.head", high_score()));
    for index in 0..2 * PRESETS {
        let level = index % PRESETS + index / PRESETS * level::CLASSIC;
        let outcomes = records::at_level(&all, level);
        let wins = outcomes.iter().filter(|outcome| outcome.won).count();
        let Streak { current, longest } = Streak::of_wins(&outcomes);
        text += &t!(
            "minesweeper.scores.level",
            level::full_name(level),
            outcomes.len(),
            wins,
            longest,
            current
        );
        for (place, best) in best_times(&outcomes).iter().enumerate() {
            text += &t!(
                "minesweeper.scores.time",
                place + 1,
                records::exact_time(best.millis),
                best.day
            );
        }
    }
    text
}
