//! How a search hands over its steps. One that grades shows each to a visitor, which can stop it at
//! the first. The others run to their end.

use std::{collections::HashMap, ops::ControlFlow};

use crate::{
    Candidate, Technique,
    solver::{Proof, Step},
};

/// Whether a search goes on, or ends with a step.
pub type Flow = ControlFlow<Step>;
/// Is shown each step that a search finds.
pub type Visit<'a> = &'a mut dyn FnMut(Step) -> Flow;

/// A search's results: for each conclusion, the simplest step that reaches it.
pub struct Found {
    technique: Technique,
    all: Vec<Step>,
    by_conclusion: HashMap<(Option<Candidate>, Vec<Candidate>), usize>,
}

impl Found {
    pub fn new(technique: Technique) -> Self {
        Self {
            technique,
            all: Vec::new(),
            by_conclusion: HashMap::new(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    /// Notes a pattern, unless it removes nothing.
    pub fn add(&mut self, remove: Vec<Candidate>, size: usize, proof: impl FnOnce() -> Proof) {
        if !remove.is_empty() {
            self.keep(Step {
                size,
                ..Step::removing(self.technique, remove, proof())
            });
        }
    }

    pub fn keep(&mut self, step: Step) {
        let mut removals = step.remove.clone();
        removals.sort_unstable_by_key(|at| (at.cell, at.digit));
        let entry = self.by_conclusion.entry((step.place, removals));
        let index = *entry.or_insert(self.all.len());
        match self.all.get_mut(index) {
            None => self.all.push(step),
            Some(old) if (step.rating, step.size) < (old.rating, old.size) => {
                *old = step;
            }
            Some(_) => {}
        }
    }

    /// The simplest first.
    pub fn sorted(mut self) -> Vec<Step> {
        self.all.sort_by_key(|one| (one.rating, one.size));
        self.all
    }
}
