use crate::platform::settings::Switch;

pub const HARD: Switch = Switch {
    name: "wordle-hard",
    default: false,
};
