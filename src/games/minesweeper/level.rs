//! Level codes, which saves and results hold: a preset's place in [`Preset::ALL`] or [`CUSTOM`],
//! plus [`CLASSIC`] for a board that may need a guess.

use minesweeper::{Mode, Preset, Settings, Size};

use crate::platform::text::{self, t};

pub const CUSTOM: u8 = 15;
pub const CLASSIC: u8 = 16;

pub fn code(settings: Option<Settings>, mode: Mode) -> u8 {
    let preset: Option<Preset> = settings.and_then(Settings::preset);
    preset.map_or(CUSTOM, |preset| preset as u8) + CLASSIC * u8::from(mode == Mode::Classic)
}

pub fn is_custom(level: u8) -> bool {
    usize::from(level % CLASSIC) >= Preset::ALL.len()
}

/// "Easy".
pub fn name(level: u8) -> String {
    let board = if is_custom(level) {
        CUSTOM
    } else {
        level % CLASSIC
    };
    t!(format!("minesweeper.level.{board}"))
}

/// "Easy · no guessing".
pub fn full_name(level: u8) -> String {
    let key = if level < CLASSIC {
        "minesweeper.level.no-guess"
    } else {
        "minesweeper.level.classic"
    };
    t!(key, name(level))
}

/// "30×16".
pub fn sides(size: Size) -> String {
    format!("{}×{}", size.cols, size.rows)
}

/// Thousandths as a percentage, without its sign: "20.6", or "50".
pub fn percentage(permille: u32) -> String {
    text::decimal(
        f64::from(permille) / 10.0,
        u8::from(!permille.is_multiple_of(10)),
    )
}
