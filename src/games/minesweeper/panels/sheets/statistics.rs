//! The records of each board and logic, and the file that they are saved to.

use leptos::prelude::*;
use minesweeper::{Logic, Mode, engine::level};
use store::{Outcome, Series, figures::Streak};

use super::{
    logic::{logic_choice, refusal},
    picker::boards,
};
use crate::{
    frame::records::{self, LevelFigures, LevelRecords},
    games::minesweeper::{manifest::VARIANT, names, settings},
    platform::{
        files,
        storage::{derived, with_store},
        text::t,
    },
    ui::{Button, Figures, Icon, Segmented, SwitchRow},
};

/// The context by which the statistics open at the level of the game on screen.
#[derive(Clone, Copy)]
pub struct LevelOnScreen(pub Signal<Option<u8>>);

/// The most points on any board of the player's own: not a link, a second try or a single dig.
pub fn high_score() -> u32 {
    derived("minesweeper high score".to_owned(), || {
        let is_one_dig = |it: &Outcome| level::preset(it.level).is_none() && it.millis == 0;
        let is_helped_daily = |it: &Outcome| it.is_daily() && it.is_assisted;
        let counts =
            |it: &Outcome| it.standing().is_counted && !is_one_dig(it) && !is_helped_daily(it);
        let results = with_store(|store| store.results(&Series::both(VARIANT.name), &counts));
        results.iter().map(|it| it.score).max().unwrap_or(0)
    })
}

pub fn statistics() -> AnyView {
    let on_screen = use_context::<LevelOnScreen>().and_then(|level| level.0.get_untracked());
    let last = || settings::level_of(settings::last_board(), settings::mode(), settings::logic());
    let first = on_screen
        .or_else(|| records::latest_level(&VARIANT))
        .unwrap_or_else(|| untrack(last));
    // The daily's board comes after the presets.
    let daily = boards().count();
    let place = boards().position(|board| Some(board) == level::preset(first));
    let place = place.or(level::is_daily(first).then_some(daily));
    let (place, logic) = (
        RwSignal::new(place.unwrap_or(1)),
        RwSignal::new(level::logic(first)),
    );
    let no_guess = RwSignal::new(level::mode(first) == Mode::NoGuess);
    let chosen = move || logic.get().filter(|_| no_guess.get());
    let choose = move |chosen: Option<Logic>| {
        logic.set(chosen);
        no_guess.update(|is_on| *is_on |= chosen.is_some());
    };
    let records = move || {
        if place.get() == daily {
            return Some(match logic.get().map(level::daily) {
                Some(level) => view! { <LevelRecords variant=&VARIANT level /> }.into_any(),
                None => view! { <p class="muted">{t!(minesweeper.daily.records)}</p> }.into_any(),
            });
        }
        let settings = boards().nth(place.get())?.settings();
        let mode = if no_guess.get() {
            Mode::NoGuess
        } else {
            Mode::Classic
        };
        let level = settings::level_of(settings, mode, chosen());
        Some(match refusal(chosen(), settings) {
            Some(reason) => view! { <p class="muted">{reason}</p> }.into_any(),
            None => view! { <LevelRecords variant=&VARIANT level /> }.into_any(),
        })
    };
    let options = boards().map(|board| names::board(Some(board)));
    let options = options.chain([t!(minesweeper.level.daily)]);
    let choose_board = move |index: usize| {
        place.set(index);
        if index == daily {
            choose(logic.get().or(Some(Logic::Simple)));
        }
    };
    let save = |_| files::download("minesweeper_scores.txt", &scores());
    view! {
        <div class="presets">
            <Segmented
                label=t!(minesweeper.difficulty)
                options=options.map(IntoAny::into_any).collect()
                chosen=place
                on_choose=choose_board
            />
        </div>
        {logic_choice(chosen, choose)}
        <SwitchRow
            label=t!(minesweeper.no_guess)
            is_on=no_guess
            attr:hidden=move || place.get() == daily
            on_click=move |_| no_guess.update(|is_on| *is_on = !*is_on)
        />
        {records}
        <Figures items=vec![(high_score().to_string(), t!(minesweeper.high_score.all))] />
        <div class="actions">
            <Button icon=Icon::DOWNLOAD label=t!(minesweeper.scores.save) on_click=save />
        </div>
    }
    .into_any()
}

/// A chosen logic is listed only where it has been played.
fn scores() -> String {
    let mut text = t!(minesweeper.scores.head, points = high_score());
    let any = [(Mode::NoGuess, None), (Mode::Classic, None)];
    let kinds = any
        .into_iter()
        .chain(Logic::ALL.map(|logic| (Mode::NoGuess, Some(logic))));
    let presets = kinds.flat_map(|kind| boards().map(move |board| (board, kind)));
    let presets = presets
        .map(|(board, (mode, logic))| (settings::level_of(board.settings(), mode, logic), logic));
    let dailies = Logic::ALL.map(|logic| (level::daily(logic), Some(logic)));
    for (code, logic) in presets.chain(dailies) {
        let figures = LevelFigures::of(&VARIANT, code);
        if logic.is_some() && (figures.played == 0 || level::logic(code).is_none()) {
            continue;
        }
        let Streak { current, longest } = figures.streak;
        text += &t!(
            minesweeper.scores.level,
            level = names::level(code),
            played = figures.played,
            wins = figures.wins,
            longest = longest,
            current = current
        );
        for (place, best) in (1_u8..).zip(figures.best) {
            let (time, day) = (records::exact_time(best.millis), best.day.to_string());
            text += &t!(
                minesweeper.scores.time,
                place = place,
                time = time,
                day = day
            );
        }
    }
    text
}
