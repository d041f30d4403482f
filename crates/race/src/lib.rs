//! Races between friends, with no server.
//!
//! A [`Link`] carries one person's [`Race`]s: each a puzzle, how it ended and its [`Course`]. The links
//! that a player has opened make their [`table`]. Nothing here knows a game's rules, or a browser.

mod course;
mod link;
mod result;
pub mod table;

pub use course::{Course, Mark, Pace, Row, Run, Setback};
pub use link::{BadLink, LONGEST_NAME, Link, clean_name};
pub use result::{Finish, Puzzle, Race};
