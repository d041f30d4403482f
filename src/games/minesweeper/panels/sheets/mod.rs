//! The game's own dialogs, and its parts of the statistics and the settings.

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
pub use statistics::{LevelOnScreen, high_score, statistics};

use crate::{
    games::minesweeper::settings::{
        ASK, CHECK, DIM, HOLD, NO_GUESS, QUESTIONS, QUICK_FLAGS, TIMER,
    },
    platform::text::t,
    ui::{ChoiceRow, SettingSwitch},
};

pub fn settings() -> AnyView {
    let holds = ["150", "250", "400", "600"].map(|millis| (millis, millis.to_owned()));
    let switches = [
        (NO_GUESS, t!(minesweeper.no_guess)),
        (QUESTIONS, t!(minesweeper.setting.questions)),
        (CHECK, t!(minesweeper.setting.check)),
        (QUICK_FLAGS, t!(minesweeper.setting.quick_flags)),
        (DIM, t!(minesweeper.setting.dim)),
        (ASK, t!(minesweeper.setting.ask)),
        (TIMER, t!(minesweeper.setting.timer)),
    ];
    view! {
        {switches.into_iter().map(|(setting, label)| view! { <SettingSwitch setting label /> }).collect_view()}
        <ChoiceRow setting=HOLD label=t!(minesweeper.setting.hold) values=holds.to_vec() />
    }
    .into_any()
}
