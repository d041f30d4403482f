//! What the player has chosen.

use midend::{Deal, Source};
use minesweeper::{Logic, Minesweeper, Mode, Preset, Puzzle, Settings, Size, engine::level};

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
/// Whether a restart asks before real progress is lost.
pub const ASK: Switch = Switch {
    name: "minesweeper-ask",
    default: true,
};
/// Whether a tap on a number flags its cells when they must all be mines.
pub const QUICK_FLAGS: Switch = Switch {
    name: "minesweeper-quick-flags",
    default: false,
};
pub const DIM: Switch = Switch {
    name: "minesweeper-dim",
    default: false,
};
/// Whether a result's details have the figures that speed players compare.
pub const EXPERT: Switch = Switch {
    name: "minesweeper-expert",
    default: false,
};
const LOGIC: Setting = Setting {
    name: "minesweeper-logic",
    default: "any",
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

/// `None` for any logic, as on a classic board.
pub fn logic() -> Option<Logic> {
    let chosen = LOGIC.get();
    let logic = Logic::ALL.into_iter().find(|logic| logic.name() == chosen);
    logic.filter(|_| NO_GUESS.get())
}

pub fn choose_logic(logic: Option<Logic>) {
    LOGIC.set(logic.map_or("any", Logic::name));
    if logic.is_some() && !NO_GUESS.get() {
        NO_GUESS.set(true);
    }
}

/// The level of such a board. A logic that is not made at its size is left out.
pub fn level_of(settings: Settings, mode: Mode, logic: Option<Logic>) -> u8 {
    match logic.filter(|logic| mode == Mode::NoGuess && logic.check(settings).is_ok()) {
        Some(logic) => level::graded(settings, logic),
        None => level::code(Some(settings), mode),
    }
}

/// A game that waits for its first dig, in the chosen mode and logic.
pub fn blank_board(settings: Settings) -> Source<Minesweeper> {
    blank_board_of(settings, logic())
}

pub fn blank_board_of(settings: Settings, logic: Option<Logic>) -> Source<Minesweeper> {
    let level = level_of(settings, mode(), logic);
    Source::Ready(Deal::new(&Puzzle::Unlaid(settings, mode()), level))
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
