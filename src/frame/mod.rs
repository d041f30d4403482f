//! The page that every game is played in: its clock, pause, hint, result, review and menu.

mod active;
pub mod calendar;
pub mod levels;
mod manifest;
mod parts;
pub mod race;
pub mod records;
pub mod saved;

pub use active::{ActiveGame, GameHandle};
pub use manifest::{
    Accent, Chapter, Coach, Game, GameCode, LessonCode, Listing, Manifest, RuleCode, Screen,
    Sections, Skill, Step, Tile, TileView, Variant,
};
pub use parts::*;
