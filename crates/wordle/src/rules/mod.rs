//! Letters, words and lists, and the game that they make.

pub mod challenge;
pub mod draft;
pub mod game;
pub mod language;
pub mod letter;
pub mod list;
pub mod marks;
pub mod puzzle;
pub mod refusal;
pub mod word;
