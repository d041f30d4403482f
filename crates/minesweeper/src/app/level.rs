//! Level codes, which saves and results hold: a preset's place in [`Preset::ALL`] or 15 for any
//! other board, plus 16 for one that may need a guess.

use crate::{Mode, Preset, Settings};

const CUSTOM: u8 = 15;
const CLASSIC: u8 = 16;

pub fn code(settings: Option<Settings>, mode: Mode) -> u8 {
    let preset = settings.and_then(Settings::preset);
    preset.map_or(CUSTOM, |preset| preset as u8) + CLASSIC * u8::from(mode == Mode::Classic)
}

/// `None` for a custom board.
pub fn preset(level: u8) -> Option<Preset> {
    Preset::ALL.get(usize::from(level % CLASSIC)).copied()
}

pub fn mode(level: u8) -> Mode {
    match level < CLASSIC {
        true => Mode::NoGuess,
        false => Mode::Classic,
    }
}
