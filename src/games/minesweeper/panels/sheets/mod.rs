//! The game's own dialogs, and its parts of the statistics and the settings.

mod all_boards;
mod custom;
mod go_to;
mod help;
mod import;
mod logic;
mod picker;
mod statistics;

use leptos::prelude::*;

pub use crate::games::minesweeper::import::board_address;
pub use custom::open_custom_board;
pub use go_to::open_go_to;
pub use help::Help;
pub use import::open_import;
pub use picker::open_picker;
pub use statistics::{high_score, statistics};

use crate::{
    games::minesweeper::settings::{
        ASK, CHECK, DIM, EXPERT, HOLD, NO_GUESS, QUESTIONS, QUICK_FLAGS, TIMER,
    },
    platform::text::t,
    ui::{Advanced, ChoiceRow, switches},
};

pub fn settings() -> AnyView {
    let holds = ["150", "250", "400", "600"].map(|millis| (millis, millis.to_owned()));
    let usual = vec![
        (NO_GUESS, t!(minesweeper.no_guess)),
        (QUESTIONS, t!(minesweeper.setting.questions)),
        (DIM, t!(minesweeper.setting.dim)),
        (TIMER, t!(minesweeper.setting.timer)),
    ];
    let rare = vec![
        (EXPERT, t!(minesweeper.setting.expert)),
        (QUICK_FLAGS, t!(minesweeper.setting.quick_flags)),
        (CHECK, t!(minesweeper.setting.check)),
        (ASK, t!(minesweeper.setting.ask)),
    ];
    view! {
        {switches(usual)}
        <Advanced>
            {switches(rare)}
            <ChoiceRow setting=HOLD label=t!(minesweeper.setting.hold) values=holds.to_vec() />
        </Advanced>
    }
    .into_any()
}
