use play::Place;

use super::{Entry, Variant, records};

const VARIANT: Variant = Variant {
    name: "minesweeper",
    current: "#/minesweeper",
    daily: "#/minesweeper/daily",
    badge: "mine",
    summary: records::time_summary,
};

pub const ENTRY: Entry = Entry {
    id: "minesweeper",
    art: ["1", "flag", "2", ""],
    page: |_| Err(String::new()),
    usual_slot: || VARIANT.slot(Place::Current),
    describe: |_, _| String::new(),
    is_sound: |_| false,
    statistics: |_| (),
    settings: |_| (),
    variants: &[VARIANT],
};
