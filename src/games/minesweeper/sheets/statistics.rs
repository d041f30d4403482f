//! The records of each preset, and the file that they are saved to.

use leptos::prelude::*;
use minesweeper::{Mode, Preset, app::level};
use play::{Outcome, Streak, best_times};

use crate::{
    frame::records::{self, LevelRecords},
    games::minesweeper::{manifest::VARIANT, names, options},
    platform::{files, text::t},
    ui::{Button, Figures, Icon, Segmented, SwitchRow},
};

/// The context by which the statistics open at the level of the game on screen.
#[derive(Clone, Copy)]
pub struct LevelOnScreen(pub Signal<Option<u8>>);

fn code(preset: Preset, mode: Mode) -> u8 {
    level::code(Some(preset.settings()), mode)
}

/// The most points on any board of the player's own: not a link, a second try or a single dig.
pub fn high_score() -> u32 {
    let is_one_dig =
        |outcome: &Outcome| level::preset(outcome.level).is_none() && outcome.millis == 0;
    let own = records::results(VARIANT.name)
        .into_iter()
        .filter(|outcome| outcome.ranked && !is_one_dig(outcome));
    let dailies = records::results(&VARIANT.daily_series()).into_iter();
    let counted = own.chain(dailies.filter(|daily| !daily.assisted));
    counted.map(|outcome| outcome.score).max().unwrap_or(0)
}

pub fn statistics() -> AnyView {
    let on_screen = use_context::<LevelOnScreen>().and_then(|level| level.0.get_untracked());
    let last = || level::code(Some(options::last_board()), options::mode());
    let first = on_screen
        .or_else(|| records::latest_level(&VARIANT))
        .unwrap_or_else(|| untrack(last));
    let preset = RwSignal::new(level::preset(first).unwrap_or(Preset::Easy));
    let no_guess = RwSignal::new(level::mode(first) == Mode::NoGuess);
    let mode = move || {
        if no_guess.get() {
            Mode::NoGuess
        } else {
            Mode::Classic
        }
    };
    let name = |preset| names::board(Some(preset)).into_any();
    let save = |_| files::download("minesweeper_scores.txt", &scores());
    view! {
        <div class="presets">
            <Segmented
                label=t!(minesweeper.difficulty)
                options=Preset::ALL.into_iter().map(name).collect()
                chosen=move || preset.get() as usize
                on_choose=move |index: usize| preset.set(Preset::ALL[index])
            />
        </div>
        <SwitchRow
            label=t!(minesweeper.no_guess)
            is_on=no_guess
            on:click=move |_| no_guess.update(|is_on| *is_on = !*is_on)
        />
        {move || view! { <LevelRecords variant=&VARIANT level=code(preset.get(), mode()) /> }}
        <Figures items=vec![(high_score().to_string(), t!(minesweeper.high_score.all))] />
        <div class="actions">
            <Button icon=Icon::DOWNLOAD label=t!(minesweeper.scores.save) on:click=save />
        </div>
    }
    .into_any()
}

fn scores() -> String {
    let mut text = t!(minesweeper.scores.head, points = high_score());
    for mode in [Mode::NoGuess, Mode::Classic] {
        for preset in Preset::ALL {
            let outcomes = records::at_level(&records::counted(&VARIANT), code(preset, mode));
            let Streak { current, longest } = Streak::of_wins(&outcomes);
            text += &t!(
                minesweeper.scores.level,
                level = names::level(code(preset, mode)),
                played = outcomes.len(),
                wins = outcomes.iter().filter(|outcome| outcome.won).count(),
                longest = longest,
                current = current
            );
            for (place, best) in (1_u8..).zip(best_times(&outcomes)) {
                let (time, day) = (records::exact_time(best.millis), best.day.to_string());
                text += &t!(
                    minesweeper.scores.time,
                    place = place,
                    time = time,
                    day = day
                );
            }
        }
    }
    text
}
