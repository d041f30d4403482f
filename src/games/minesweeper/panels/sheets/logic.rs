//! The choice of how much logic a board needs.

use leptos::prelude::*;
use minesweeper::{Logic, Settings};

use crate::{games::minesweeper::names, platform::text::t, ui::Segmented};

const CHOICES: [Option<Logic>; 5] = [
    None,
    Some(Logic::Simple),
    Some(Logic::Patterns),
    Some(Logic::Hard),
    Some(Logic::Evil),
];

pub fn logic_choice(
    chosen: impl Fn() -> Option<Logic> + Send + Sync + 'static,
    choose: impl Fn(Option<Logic>) + Send + Sync + 'static,
) -> AnyView {
    view! {
        <div class="logic">
            <span class="caption" aria-hidden="true">{t!(minesweeper.logic)}</span>
            <Segmented
                label=t!(minesweeper.logic)
                options=CHOICES.into_iter().map(|logic| names::logic(logic).into_any()).collect()
                chosen=move || chosen().map_or(0, |logic| logic as usize + 1)
                on_choose=move |index: usize| choose(CHOICES[index])
            />
        </div>
    }
    .into_any()
}

/// Why this logic is not made for such a board, if it is not.
pub fn refusal(logic: Option<Logic>, settings: Settings) -> Option<String> {
    logic?.check(settings).err().map(names::refusal)
}

pub fn meaning(logic: Option<Logic>) -> String {
    match logic {
        None => t!(minesweeper.logic.any.text),
        Some(Logic::Simple) => t!(minesweeper.logic.simple.text),
        Some(Logic::Patterns) => t!(minesweeper.logic.patterns.text),
        Some(Logic::Hard) => t!(minesweeper.logic.hard.text),
        Some(Logic::Evil) => t!(minesweeper.logic.evil.text),
    }
}
