//! The time that a typical player takes. Every timed game has a model of this one form.

use std::{iter::Sum, ops::Add};

/// What some steps ask of a player.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Effort {
    /// How many there are to enter.
    pub steps: f64,
    /// How many places must be looked at to find them.
    pub search: f64,
    /// How hard they are to see, where the game's plainest step has 0.
    pub insight: f64,
}

/// The seconds that each unit of an [`Effort`] takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    pub step: f64,
    pub search: f64,
    pub insight: f64,
}

impl Effort {
    /// One step, where a search among so many `places` can end in so many `ways`.
    pub fn step(places: usize, ways: usize, insight: f64) -> Self {
        Self {
            steps: 1.0,
            search: places as f64 / (ways + 1) as f64,
            insight,
        }
    }

    #[must_use]
    pub fn times(self, factor: f64) -> Self {
        Self {
            steps: self.steps * factor,
            search: self.search * factor,
            insight: self.insight * factor,
        }
    }
}

impl Add for Effort {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            steps: self.steps + other.steps,
            search: self.search + other.search,
            insight: self.insight + other.insight,
        }
    }
}

impl Sum for Effort {
    fn sum<I: Iterator<Item = Self>>(efforts: I) -> Self {
        efforts.fold(Self::default(), Add::add)
    }
}

impl Pace {
    /// A par is a whole number of seconds, and at least one.
    pub fn seconds(self, effort: Effort) -> u32 {
        (self.exact(effort).round() as u32).max(1)
    }

    pub fn exact(self, effort: Effort) -> f64 {
        self.step * effort.steps + self.search * effort.search + self.insight * effort.insight
    }
}
