//! The game's own dialogs, and its parts of the statistics and the settings.

mod custom;
mod game_id;
mod go_to;
mod help;
mod picker;
mod statistics;

use leptos::prelude::*;

pub use custom::open_custom_board;
pub use game_id::{board_address, open_game_id, why_not_an_id};
pub use go_to::open_go_to;
pub use help::Help;
pub use picker::open_picker;
pub use statistics::{LevelOnScreen, high_score, statistics};

use super::options::{CHECK, HOLD, NO_GUESS, QUESTIONS, TIMER};
use crate::{
    platform::text::t,
    ui::{ChoiceRow, SettingSwitch},
};

pub fn settings() -> AnyView {
    let holds = ["150", "250", "400", "600"].map(|millis| (millis, millis.to_owned()));
    view! {
        <SettingSwitch setting=NO_GUESS label=t!(minesweeper.no_guess) />
        <SettingSwitch setting=QUESTIONS label=t!(minesweeper.setting.questions) />
        <SettingSwitch setting=CHECK label=t!(minesweeper.setting.check) />
        <SettingSwitch setting=TIMER label=t!(minesweeper.setting.timer) />
        <ChoiceRow setting=HOLD label=t!(minesweeper.setting.hold) values=holds.to_vec() />
    }
    .into_any()
}
