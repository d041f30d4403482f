//! What the player has chosen.

use midend::Source;
use minesweeper::{Minesweeper, Mode, Preset, Puzzle, Settings, Size, app};

use crate::platform::settings::{Setting, Switch};

pub const NO_GUESS: Switch = Switch {
    name: "minesweeper-no-guess",
    default: true,
};
pub const QUESTIONS: Switch = Switch {
    name: "minesweeper-questions",
    default: true,
};
pub const CHECK: Switch = Switch {
    name: "minesweeper-check",
    default: false,
};
pub const TIMER: Switch = Switch {
    name: "minesweeper-timer",
    default: true,
};
/// Whether a tap flags.
pub const FLAGGING: Switch = Switch {
    name: "minesweeper-flagging",
    default: false,
};
pub const HOLD: Setting = Setting {
    name: "minesweeper-hold",
    default: "250",
};
/// The last board and the last custom board, as `8x8n10`.
const BOARD: Setting = Setting {
    name: "minesweeper-board",
    default: "",
};
const CUSTOM: Setting = Setting {
    name: "minesweeper-custom",
    default: "",
};
/// The side of a cell in CSS pixels for the last few sizes, as `30x16:40 16x16:0`. 0 is Fit.
const ZOOM: Setting = Setting {
    name: "minesweeper-zoom",
    default: "",
};

pub fn mode() -> Mode {
    if NO_GUESS.get() {
        Mode::NoGuess
    } else {
        Mode::Classic
    }
}

/// A game that waits for its first dig, in the chosen mode.
pub fn blank_board(settings: Settings) -> Source<Minesweeper> {
    Source::Ready(app::deal_of(&Puzzle::Unlaid(settings, mode())))
}

pub fn hold_millis() -> u32 {
    HOLD.get().parse().unwrap_or(250).clamp(100, 2000)
}

pub fn last_board() -> Settings {
    read(BOARD).unwrap_or(Preset::Easy.settings())
}

pub fn custom_board() -> Option<Settings> {
    read(CUSTOM).filter(|settings| settings.preset().is_none())
}

fn read(setting: Setting) -> Option<Settings> {
    (setting.get() + " classic")
        .parse::<Puzzle>()
        .ok()?
        .settings()
}

pub fn remember_board(settings: Settings) {
    let text = format!("{}n{}", settings.size(), settings.mines());
    BOARD.set(&text);
    if settings.preset().is_none() {
        CUSTOM.set(&text);
    }
}

pub fn zoom(size: Size) -> Option<u32> {
    let (all, prefix) = (ZOOM.get(), format!("{size}:"));
    all.split(' ')
        .find_map(|entry| entry.strip_prefix(&*prefix))?
        .parse()
        .ok()
}

pub fn remember_zoom(size: Size, zoom: u32) {
    let prefix = format!("{size}:");
    let mut all = format!("{prefix}{zoom}");
    for entry in ZOOM.get().split(' ').take(12) {
        if !entry.is_empty() && !entry.starts_with(&*prefix) {
            all = all + " " + entry;
        }
    }
    ZOOM.set(&all);
}
