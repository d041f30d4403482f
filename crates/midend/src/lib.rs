//! The layer between a game's engine and its page, after the mid-end of Simon Tatham's puzzles.
//!
//! A game implements [`Engine`]. [`Midend`] then runs its whole life, from opening to review. Nothing
//! here touches a browser, so tests can drive it through anything that a browser might do.

pub mod assessment;
mod engine;
mod explanation;
pub mod highlight;
mod jobs;
mod machine;
pub mod par;
pub mod progress;
mod review;
mod session;
#[cfg(feature = "simulation")]
pub mod simulation;
mod teaching;
pub mod wire;

pub use engine::{Deal, Engine};
pub use explanation::{Explains, Explanation, Frame};
pub use jobs::{Reply, Request, serve, serve_deals};
pub use machine::{
    Command, Effect, Event, Hint, Midend, Phase, Progress, Slot, Source, TaskKind, Ticket,
    Visibility, World,
};
pub use review::{KeyMoment, Review, Stretch};
pub use session::{Session, replay};
pub use teaching::{
    Cause, Drill, LessonReply, LessonRequest, Moment, Teaches, Verdict, rush_position,
    serve_with_lessons,
};
pub use wire::Wire;
