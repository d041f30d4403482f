//! The game's own sheets.

mod bring_streak;
mod challenge;
mod help;
mod language_buttons;
mod records;
mod statistics;

pub use challenge::{challenge_address, open_challenge};
pub use help::Help;
pub use language_buttons::LanguageButtons;
pub use records::background;
pub use statistics::{BothLanguages, LanguageStatistics};
