use serde::{Deserialize, Serialize};

use crate::{
    Candidate, Digit, Unit, app,
    methods::{DeadEnd, Method},
};

/// A sentence that only lessons and drills say.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[rustfmt::skip]
pub enum Sentence {
    /// The page's own words, with which it introduces a lesson.
    Prose(String),

    // Tasks.
    Find { technique: Method },
    /// A unit holds each digit once, so its empty cell takes the one that is missing.
    CompleteUnit { unit: Unit },
    /// No digit repeats, so this one has a single place in the unit.
    FindOnlyPlace { unit: Unit, digit: Digit },
    PencilIn { at: Candidate },
    /// The cell sees neither its note nor this digit, so it may be either.
    EitherFits { at: Candidate, noted: Digit },

    // Why a move is wrong.
    /// A digit was put where a note was asked for.
    NotesAreOff,
    AlreadyThere { unit: Unit, twin: Candidate },
    /// Were the candidate true (or false), that would lead to the dead end.
    WouldFail { at: Candidate, holds: bool, end: DeadEnd },
    /// Then the digit has one place in the unit or, with no unit, the cell has one digit.
    Forced { at: Candidate, unit: Option<Unit> },
    Fails { end: DeadEnd },
    /// For a wrong digit that takes too long to fail.
    NotTheAnswer { at: Candidate },
    /// For the answer struck out, likewise.
    IsTheAnswer { at: Candidate },
}

impl From<Sentence> for app::Sentence {
    fn from(sentence: Sentence) -> Self {
        Self::Teaching(sentence)
    }
}
