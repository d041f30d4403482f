//! Level codes, which saves and results hold.
//!
//! | Code | Board |
//! |---|---|
//! | 0 to 7, 15 | A place in [`Preset::ALL`], or any other board |
//! | The same, plus 16 | One that may need a guess |
//! | 6 to 13, 15, plus 32, 48, 64 or 80 | One of a chosen [`Logic`] |

use midend::Deal;

use crate::{Board, Logic, Mode, Preset, Puzzle, Settings};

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

/// `None` for a custom board.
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
