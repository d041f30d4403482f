//! The records of each board and logic, and the file that they are saved to.

use leptos::prelude::*;
use minesweeper::{Logic, Mode, engine::level};
use store::{Outcome, Series, figures::Streak};

use super::all_boards::boards;
use crate::{
    frame::{
        levels::{LevelFigures, Levels},
        records,
    },
    games::minesweeper::{
        manifest::{MANIFEST, VARIANT},
        names, settings,
    },
    platform::{
        files,
        storage::{derived, with_store},
        text::t,
    },
    ui::{Button, Figures, Icon},
};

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

pub fn statistics(on_screen: Option<u8>) -> AnyView {
    let save = |_| files::download("minesweeper_scores.txt", &scores());
    let has_played = high_score() > 0 || !records::counted(&VARIANT).is_empty();
    let overall = move || {
        view! {
            <Figures items=vec![(high_score().to_string(), t!(minesweeper.high_score.all))] />
            <div class="actions">
                <Button icon=Icon::DOWNLOAD label=t!(minesweeper.scores.save) on_click=save />
            </div>
        }
    };
    view! { <Levels game=&MANIFEST on_screen /> {has_played.then(overall)} }.into_any()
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
