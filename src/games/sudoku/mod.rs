use play::Place;

use super::{Entry, Variant, records};

const VARIANT: Variant = Variant {
    name: "sudoku",
    current: "#/sudoku",
    daily: "#/sudoku/daily",
    badge: "grid",
    summary: records::time_summary,
};

pub const ENTRY: Entry = Entry {
    id: "sudoku",
    art: ["5", "", "", "9"],
    page: |_| Err(String::new()),
    usual_slot: || VARIANT.slot(Place::Current),
    describe: |_, _| String::new(),
    is_sound: |_| false,
    statistics: |_| (),
    settings: |_| (),
    variants: &[VARIANT],
};
