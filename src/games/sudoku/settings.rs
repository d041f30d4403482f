use sudoku::{Kind, Level};

use crate::platform::settings::{Setting, Switch};

pub const KIND: Setting = Setting {
    name: "sudoku-kind",
    default: "classic",
};
pub const LEVEL: Setting = Setting {
    name: "sudoku-level",
    default: "easy",
};
pub const DIGIT_FIRST: Switch = Switch {
    name: "sudoku-digit-first",
    default: false,
};
pub const TOOLS: Switch = Switch {
    name: "sudoku-tools",
    default: false,
};
pub const AUTO_NOTES: Switch = Switch {
    name: "sudoku-auto-notes",
    default: false,
};
pub const PEERS: Switch = aid("sudoku-peers");
pub const EQUALS: Switch = aid("sudoku-equals");
pub const CONFLICTS: Switch = aid("sudoku-conflicts");
pub const COUNTS: Switch = aid("sudoku-counts");
pub const TINTS: Switch = aid("sudoku-tints");
pub const TIDY: Switch = aid("sudoku-tidy");
pub const CHECK: Switch = aid("sudoku-check");
pub const HINTS: Switch = aid("sudoku-hints");
pub const FINISH: Switch = aid("sudoku-finish");
pub const TIMER: Switch = aid("sudoku-timer");

const fn aid(name: &'static str) -> Switch {
    Switch {
        name,
        default: true,
    }
}

pub fn last_kind() -> Kind {
    KIND.get().parse().unwrap_or(Kind::Classic)
}

pub fn last_level() -> Level {
    LEVEL.get().parse().unwrap_or(Level::Easy)
}
