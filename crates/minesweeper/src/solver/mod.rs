//! The one solver behind generation, hints, odds and the review.
//!
//! Budgets count work (about one table entry a unit), so every device gives the same answers.

mod deduce;
mod diagram;
mod explain;
pub mod grade;
mod guess;
mod hint;
mod knowledge;
mod odds;
pub mod par;
pub mod patterns;
pub mod review;
pub mod step;
mod tally;
mod weight;

pub use hint::{hint, is_no_guess, wins_by_hints};
pub use odds::{Impossible, Odds, odds};

pub(crate) use guess::Reason;
pub(crate) use hint::{clues, numbered, reasoned_hint, safe_step, step_about};
pub(crate) use knowledge::{Knowledge, State};

/// The work for one stage of an answer: deducing, explaining, weighing or choosing a guess.
pub(crate) const BUDGET: i64 = 6_000_000;

/// Why a search has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// No layout fits.
    Impossible,
    OverBudget,
}
