//! What the player's real games say of them.

mod assessments;
mod result_lines;
mod suitable;

pub use assessments::{Assessed, catch_up, coach, is_behind, played};
pub use result_lines::CoachLines;
pub use suitable::{LevelRow, suitable_rung};
