//! Finds the puzzles in whatever surrounds them: titles, mail, fences, JSON, tables and links.
//!
//! All of that is brought down to plain lines. A game gives its [`Notation`], which says what such a
//! line holds and how rows make a puzzle, and a [`Reader`] then yields its puzzles.

mod data;
pub mod link;
mod plain;
mod reader;
mod skipped;
mod source;
mod text;

pub use plain::{excerpt, fields, is_comment, lines, names_solution};
pub use reader::{Entry, Found, Job, Reader, look};
pub use text::{Content, Line, Notation, Refusal, Text, Unreadable};

/// The longest line, and the most that the app reads at once.
pub const MAX_BYTES: usize = 1 << 20;
