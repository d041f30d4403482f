//! The names of stored values. Both stores and every file use the same ones.

/// Keys and their texts.
pub type Values = Vec<(String, String)>;

/// What our keys begin with in `localStorage`, which other sites on the origin share.
pub const PREFIX: &str = "deduce2:";

pub const GAME: &str = "game:";
pub const RESULTS: &str = "results:";
pub const MAP: &str = "map:";
/// The exact text of a value that could not be read.
pub const ASIDE: &str = "aside:";
/// What stays in this browser's `localStorage`, such as a pause.
pub const NOTE: &str = "note:";

pub fn of_map(name: &str) -> String {
    [MAP, name].concat()
}

pub fn aside(key: &str, text: &str) -> String {
    format!("{ASIDE}{key}:{:x}", fingerprint(text))
}

/// FNV-1a. It names stored values, so it can never change.
pub fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}
