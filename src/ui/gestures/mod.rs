//! From fingers and mouse buttons to what the player means, on any board.
//!
//! The [`recogniser`] knows nothing of the page, and [`follow_pointer`] gives it the browser's events.

mod pointer;
mod recogniser;
#[cfg(test)]
mod tests;

pub use pointer::{Pointed, follow_pointer, ignore_second_tap, is_mouse};
pub use recogniser::{DOUBLE_TAP_MILLIS, Gesture, Point, Slide, Surface};
