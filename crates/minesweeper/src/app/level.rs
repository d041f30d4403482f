//! Level codes, which saves and results hold.
//!
//! | Code | Board |
//! |---|---|
//! | 0 to 7, 15 | A place in [`Standard::ALL`], or any other board |
//! | The same, plus 16 | One that may need a guess |
//! | 6 to 13, 15, plus 32, 48, 64 or 80 | One of a chosen [`Logic`] |
//!
//! Release 1 knows only 0 to 5 in the low four bits, and so takes every newer code for a custom board.

use crate::{Logic, Mode, Preset, Settings};

const CUSTOM: u8 = 15;
const CLASSIC: u8 = 16;
const GRADED: u8 = 32;
const PRESETS: u8 = Preset::ALL.len() as u8;

/// The boards that keep records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standard {
    Preset(Preset),
    /// 9×9 with 10 mines.
    Beginner,
    /// 30×20 with 130 mines.
    Master,
}

impl Standard {
    /// In the order of their codes.
    pub const ALL: [Self; 8] = [
        Self::Preset(Preset::Easy),
        Self::Preset(Preset::Medium),
        Self::Preset(Preset::Difficult),
        Self::Preset(Preset::Hardcore),
        Self::Preset(Preset::Insane),
        Self::Preset(Preset::Lunatic),
        Self::Beginner,
        Self::Master,
    ];

    pub const fn settings(self) -> Settings {
        match self {
            Self::Preset(preset) => preset.settings(),
            Self::Beginner => Settings::known(9, 9, 10),
            Self::Master => Settings::known(30, 20, 130),
        }
    }
}

fn place(settings: Option<Settings>) -> Option<u8> {
    let is_it = |standard: &Standard| Some(standard.settings()) == settings;
    Standard::ALL
        .iter()
        .position(is_it)
        .map(|place| place as u8)
}

pub fn code(settings: Option<Settings>, mode: Mode) -> u8 {
    place(settings).unwrap_or(CUSTOM) + CLASSIC * u8::from(mode == Mode::Classic)
}

/// The code of a board that was ordered by its logic.
pub fn graded(settings: Settings, logic: Logic) -> u8 {
    place(Some(settings)).map_or(CUSTOM, |place| PRESETS + place) + GRADED + 16 * logic as u8
}

/// `None` for a custom board.
pub fn standard(level: u8) -> Option<Standard> {
    let place = (level % 16).checked_sub(PRESETS * u8::from(level >= GRADED))?;
    Standard::ALL.get(usize::from(place)).copied()
}

pub fn preset(level: u8) -> Option<Preset> {
    standard(level)?.settings().preset()
}

pub fn mode(level: u8) -> Mode {
    match level / 16 {
        1 => Mode::Classic,
        _ => Mode::NoGuess,
    }
}

/// `None` where any logic would do.
pub fn logic(level: u8) -> Option<Logic> {
    Logic::ALL
        .get(usize::from(level.checked_sub(GRADED)? / 16))
        .copied()
}
