//! The browser, one service to a module. Some wrap a script of the same job in `public/js`.

pub mod address;
pub mod appearance;
pub mod audio;
pub mod crash;
pub mod database;
pub mod files;
pub mod global;
pub mod history;
pub mod loading;
pub mod pictures;
pub mod scope;
pub mod settings;
pub mod sharing;
pub mod storage;
pub mod syncing;
pub mod tab;
pub mod text;
pub mod time;
pub mod updates;
pub mod worker;

/// A seed or an id.
pub fn random() -> u64 {
    // Only a browser with no `crypto` at all fails here, and a clock will do for puzzles.
    getrandom::u64().unwrap_or_else(|_| time::wall())
}
