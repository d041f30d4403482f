//! Level codes, which saves and results hold.
//!
//! | Code | Board |
//! |---|---|
//! | 0 to 7, 15 | A place in [`Preset::ALL`], or any other board |
//! | The same, plus 16 | One that may need a guess |
//! | 6 to 13, 15, plus 32, 48, 64 or 80 | One of a chosen [`Logic`] |
//! | 14, plus the same | The [`DAILY_BOARD`] |

use midend::Deal;
use play::Day;

use crate::{Board, Logic, Mode, Preset, Puzzle, Settings};

/// The daily's board, which fits a phone with cells for a thumb.
pub const DAILY_BOARD: Settings = Settings::known(10, 16, 28);
/// The number of its first day, Monday 2027-01-04. Earlier dailies are Medium boards of any logic.
const FIRST_GRADED_DAY: i32 = 368;

const DAILY: u8 = 14;
const CUSTOM: u8 = 15;
const CLASSIC: u8 = 16;
const GRADED: u8 = 32;
/// What a chosen logic adds to a preset's place.
const GRADED_SHIFT: u8 = 6;

fn place(settings: Option<Settings>) -> Option<u8> {
    Some(settings?.preset()? as u8)
}

pub fn code(settings: Option<Settings>, mode: Mode) -> u8 {
    place(settings).unwrap_or(CUSTOM) + CLASSIC * u8::from(mode == Mode::Classic)
}

/// The code of a board that was ordered by its logic.
pub fn graded(settings: Settings, logic: Logic) -> u8 {
    place(Some(settings)).map_or(CUSTOM, |place| GRADED_SHIFT + place) + GRADED + 16 * logic as u8
}

/// The logic of a day's [`DAILY_BOARD`], which rises through the week.
pub fn daily_logic(day: Day) -> Option<Logic> {
    use Logic::{Evil, Hard, Patterns, Simple};
    let week = [Simple, Simple, Patterns, Patterns, Hard, Hard, Evil];
    (day.number() >= FIRST_GRADED_DAY).then(|| week[usize::from(day.weekday())])
}

/// The code of the [`DAILY_BOARD`] at a logic.
pub fn daily(logic: Logic) -> u8 {
    DAILY + GRADED + 16 * logic as u8
}

pub fn is_daily(level: u8) -> bool {
    Logic::ALL.map(daily).contains(&level)
}

/// `None` for a custom board, and for the [`DAILY_BOARD`].
pub fn preset(level: u8) -> Option<Preset> {
    let place = (level % 16).checked_sub(GRADED_SHIFT * u8::from(level >= GRADED))?;
    Preset::ALL.get(usize::from(place)).copied()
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

/// A deal of a puzzle, at its level.
pub fn deal_of(puzzle: &Puzzle) -> Deal {
    Deal::new(puzzle, code(puzzle.settings(), puzzle.mode()))
}

/// A board with its start open, as for a link, a daily or another try.
pub fn opened(board: Board, mode: Mode) -> Deal {
    deal_of(&Puzzle::Opened(board, mode))
}

pub fn deal_of_daily(day: Day) -> Deal {
    let deal = opened(super::daily(day), Mode::NoGuess);
    let level = daily_logic(day).map_or(deal.level, daily);
    Deal { level, ..deal }
}
