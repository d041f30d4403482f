//! The review of a game that is solved a find at a time, such as a digit or a crown.

use serde::{Deserialize, Serialize};

use crate::{Moment, Teaches};

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Review<G: Teaches> {
    /// In order. Between them they hold every move.
    pub stretches: Vec<Stretch>,
    pub moments: Vec<Moment<G>>,
}

/// The moves up to a find, from the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stretch {
    /// How many moves had been played at its start, and at its end.
    pub from: usize,
    pub to: usize,
    pub millis: u32,
}

impl Stretch {
    /// Cuts a game's timed moves after each find. `is_find` sees each of them once, in order.
    pub fn between_finds<M>(moves: &[(u32, M)], mut is_find: impl FnMut(&M) -> bool) -> Vec<Self> {
        let (mut stretches, mut from, mut since) = (Vec::new(), 0, 0);
        for (to, (time, action)) in (1..).zip(moves) {
            if is_find(action) || to == moves.len() {
                let millis = time.saturating_sub(since);
                stretches.push(Self { from, to, millis });
                (from, since) = (to, *time);
            }
        }
        stretches
    }
}
