//! The game's own sheets.

mod bring_streak;
mod challenge;
mod help;
mod records;
mod statistics;

use leptos::prelude::*;

pub use challenge::{challenge_address, open_challenge};
pub use help::Help;
pub use records::background;
pub use statistics::LanguageStatistics;

use crate::games::wordle::input::hard_mode::HardModeSetting;

pub fn statistics(_: Option<u8>) -> AnyView {
    view! { <statistics::BothLanguages /> }.into_any()
}

pub fn settings() -> AnyView {
    view! { <HardModeSetting /> }.into_any()
}
