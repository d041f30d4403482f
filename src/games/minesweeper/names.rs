//! The names of boards, and the writing of their figures.

use minesweeper::{
    Mode, Preset, Size,
    app::{Chance, level},
};

use crate::platform::text::{self, t};

/// "Easy".
pub fn board(preset: Option<Preset>) -> String {
    match preset {
        Some(Preset::Easy) => t!(minesweeper.level.easy),
        Some(Preset::Medium) => t!(minesweeper.level.medium),
        Some(Preset::Difficult) => t!(minesweeper.level.difficult),
        Some(Preset::Hardcore) => t!(minesweeper.level.hardcore),
        Some(Preset::Insane) => t!(minesweeper.level.insane),
        Some(Preset::Lunatic) => t!(minesweeper.level.lunatic),
        None => t!(minesweeper.level.custom),
    }
}

/// "Easy · no guessing".
pub fn level(code: u8) -> String {
    let board = board(level::preset(code));
    match level::mode(code) {
        Mode::NoGuess => t!(minesweeper.level.no_guess, board = board),
        Mode::Classic => t!(minesweeper.level.classic, board = board),
    }
}

/// "30×16".
pub fn sides(size: Size) -> String {
    format!("{}×{}", size.cols, size.rows)
}

/// Thousandths as a percentage, without its sign: "20.6", or "50".
pub fn percentage(permille: u32) -> String {
    let decimals = u8::from(!permille.is_multiple_of(10));
    text::decimal(f64::from(permille) / 10.0, decimals)
}

/// "12.5%", or "about 12.5%".
pub fn chance(chance: Chance) -> String {
    let number = percentage(chance.permille.into());
    match chance.is_exact {
        true => t!(percent, number = number),
        false => t!(minesweeper.about, percent = number),
    }
}
