//! The names of boards, and the writing of their figures.

use minesweeper::{IdError, Logic, Mode, Preset, Size, Unmakeable, engine::level, explain::Chance};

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
        Some(Preset::Beginner) => t!(minesweeper.level.beginner),
        Some(Preset::Master) => t!(minesweeper.level.master),
        None => t!(minesweeper.level.custom),
    }
}

/// "Evil", or "Any".
pub fn logic(logic: Option<Logic>) -> String {
    match logic {
        None => t!(minesweeper.logic.any),
        Some(Logic::Simple) => t!(minesweeper.logic.simple),
        Some(Logic::Patterns) => t!(minesweeper.logic.patterns),
        Some(Logic::Hard) => t!(minesweeper.logic.hard),
        Some(Logic::Evil) => t!(minesweeper.logic.evil),
    }
}

/// The board of a level: "Easy", or the daily's "10×16".
pub fn board_of(code: u8) -> String {
    match level::is_daily(code) {
        true => sides(level::DAILY_BOARD.size()),
        false => board(level::preset(code)),
    }
}

/// "Easy · no guessing", or "Medium · Evil".
pub fn level(code: u8) -> String {
    let board = board_of(code);
    match (level::mode(code), level::logic(code)) {
        (_, Some(grade)) => [board, logic(Some(grade))].join(" · "),
        (Mode::NoGuess, _) => t!(minesweeper.level.no_guess, board = board),
        (Mode::Classic, _) => t!(minesweeper.level.classic, board = board),
    }
}

/// Why there is no board of the chosen logic.
pub fn refusal(reason: Unmakeable) -> String {
    match reason {
        Unmakeable::TooSmall { cells, side } => {
            t!(minesweeper.logic.too_small, cells = cells, side = side)
        }
        Unmakeable::TooLarge { cells } => t!(minesweeper.logic.too_large, cells = cells),
        Unmakeable::TooFewMines { mines } => t!(minesweeper.logic.too_few, mines = mines),
        Unmakeable::TooManyMines { mines } => t!(minesweeper.logic.too_many, mines = mines),
        Unmakeable::NotFound => t!(minesweeper.logic.not_found),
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

pub fn why_not_an_id(error: IdError) -> String {
    match error {
        IdError::TooLong { max } => t!(minesweeper.id.too_long, max = max),
        IdError::NotLaid => t!(minesweeper.id.not_laid),
        IdError::Size { max } => t!(minesweeper.id.size, max = max),
        IdError::StartOutside => t!(minesweeper.id.start_outside),
        IdError::StartOnMine => t!(minesweeper.id.start_on_mine),
        IdError::NotHex => t!(minesweeper.id.not_hex),
        IdError::Length { expected, found } => {
            t!(minesweeper.id.length, expected = expected, found = found)
        }
        IdError::MineCount { stated, found } => {
            t!(minesweeper.id.count, stated = stated, found = found)
        }
        IdError::Form => t!(minesweeper.id.form),
    }
}
