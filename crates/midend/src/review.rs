//! The review of a game that is solved a find at a time, such as a digit or a crown.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::{Cause, Moment, Teaches};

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

/// A place that a review may open on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyMoment {
    /// How many moves had been played.
    pub moves: usize,
    pub cause: Cause,
    /// How it ranks among those of its cause, such as by the time that it took.
    pub weight: u32,
}

impl KeyMoment {
    const MOST: usize = 3;

    /// Those that matter most, in the order of play: mistakes before hints, and hints before pauses.
    pub fn choose(mut all: Vec<Self>) -> Vec<Self> {
        all.sort_by_key(|it| (it.moves, it.cause as u8));
        all.dedup_by_key(|it| it.moves);
        all.sort_by_key(|it| (it.cause as u8, Reverse(it.weight)));
        all.truncate(Self::MOST);
        all.sort_by_key(|it| it.moves);
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_key_moments_are_three_places_with_mistakes_first_and_the_longest_pause_last() {
        use Cause::*;
        let all = [
            (1, LongPause, 30),
            (2, LongPause, 90),
            (9, LongPause, 99),
            (9, Mistake, 1),
            (5, Hint, 2),
        ];
        let all = all.map(|(moves, cause, weight)| KeyMoment {
            moves,
            cause,
            weight,
        });
        assert_eq!(KeyMoment::choose(all.into()), [all[1], all[4], all[3]]);
    }
}
