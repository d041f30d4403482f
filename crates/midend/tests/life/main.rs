//! A game's life in the mid-end, on a toy game.

mod clock;
mod days;
mod help;
mod tabs;
mod toy;
mod tries;
