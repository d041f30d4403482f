//! Boards, moves and the game that they make.

pub mod board;
pub mod game;
pub mod id;
pub mod moves;
pub mod position;
pub mod puzzle;
pub mod settings;
pub mod size;
pub mod tile;
pub mod zini;

pub use game::replay;
