//! The keys, and the controls around the board.

pub mod dealing;
pub mod hard_mode;
mod keyboard;
mod language_buttons;
mod language_switch;

pub use keyboard::Keyboard;
pub use language_buttons::LanguageButtons;
pub use language_switch::LanguageSwitch;
