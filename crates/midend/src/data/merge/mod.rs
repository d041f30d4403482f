//! The one merge, for backups, codes, game files, removals and the archive.
//!
//! All copies of everything go into a union, which does not care where or when each came. Its games
//! are then given their places. A [`Plan`] is the difference between that and what the device has.

mod apply;
mod games;
mod plan;
mod union;

pub use apply::{Shortfall, finish};
pub use plan::{Changes, NoGame, Plan};
pub use union::Rulebook;
