use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::Method;
use crate::{Candidate, Candidates, Cell, Cells, Digit, Link, Rating, Step, Unit};

/// A step of any technique: what it concludes, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    pub method: Method,
    pub rating: Rating,
    pub place: Option<Candidate>,
    pub remove: Vec<Candidate>,
    /// How much there is to take in, in links or cells. It compares steps of one technique.
    pub size: usize,
    pub proof: Proof,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    /// The argument of a graded technique.
    Step(Step),
    /// Cells with the same two candidates, each of which sees the next.
    RemotePair(Vec<Cell>),
    /// Twin cells, each of which sees its end of a strong link in the unit.
    WWing {
        twins: [Cell; 2],
        link: Link,
        unit: Unit,
    },
    /// Were the first candidate true, the others would follow, and all four could swap. Each comes
    /// with the unit where it is its digit's last place, or else it is its cell's last digit.
    Rectangle([(Candidate, Option<Unit>); 4]),
    /// The player's digits in a rectangle could swap with those that would complete it.
    Avoidable {
        placed: Cells,
        completion: Vec<Candidate>,
    },
    FinnedFish {
        bases: Vec<Unit>,
        covers: Vec<Unit>,
        body: Cells,
        fins: Cells,
    },
    Colouring {
        clusters: Vec<Cluster>,
        clash: Clash,
    },
    /// The cells where a line meets a box, and their partners in the line and in the box.
    SueDeCoq {
        core: Cells,
        partners: [(Unit, Cells); 2],
    },
    /// Strong at both ends.
    Chain(Vec<Link>),
    /// Each set is joined to the next by a digit that only one of the two can hold.
    SetChain {
        sets: Vec<Cells>,
        joints: Vec<Digit>,
    },
    /// Two sets that are joined by two such digits.
    SetLoop {
        sets: [Cells; 2],
        joints: Candidates,
    },
    /// A set for each candidate of the stem, which that candidate locks.
    Blossom { stem: Cell, petals: Vec<Cells> },
    /// What would follow from the removed candidate, and the dead end with the candidates it lost.
    Contradiction {
        inferences: Vec<Inference>,
        end: DeadEnd,
        lost: Vec<Loss>,
    },
}

/// Places of one digit that are joined by strong links, and so take two colours in turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cluster {
    pub colours: [Cells; 2],
    /// Each leads to a new place, from the first link's start or from an earlier link's end.
    pub links: Vec<Link>,
}

/// What the colours show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Clash {
    /// Other cells see both colours.
    Trap,
    /// These two cells of one colour see each other.
    Wrap(Cells),
    /// Each pair of cells, one of each cluster, see each other, so one of their opposites is true.
    Bridges(Vec<[Cell; 2]>),
    /// One colour of the first cluster sees both colours of the second, along these two pairs.
    Pincer([[Cell; 2]; 2]),
}

/// A step that is taken under a supposition, with the losses that opened the way to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inference {
    pub step: Step,
    pub lost: Vec<Loss>,
}

/// A candidate that a supposition has ruled out, and the digit that did so if it was no pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loss {
    pub at: Candidate,
    pub to: Option<Candidate>,
}

/// A rule that can no longer be kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DeadEnd {
    NoDigit(Cell),
    NoPlace(Unit, Digit),
}

impl From<Step> for Deduction {
    fn from(step: Step) -> Self {
        Self {
            method: step.technique.into(),
            rating: step.rating,
            place: step.place,
            remove: step.remove.clone(),
            size: step.links.len(),
            proof: Proof::Step(step),
        }
    }
}

/// A search's results: for each conclusion, the simplest deduction that reaches it.
pub struct Found {
    method: Method,
    all: Vec<Deduction>,
    by_conclusion: HashMap<(Option<Candidate>, Vec<Candidate>), usize>,
}

impl Found {
    pub fn new(method: Method) -> Self {
        Self {
            method,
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
            self.add_rated(self.method.rating(), remove, size, proof());
        }
    }

    pub fn add_rated(&mut self, rating: Rating, remove: Vec<Candidate>, size: usize, proof: Proof) {
        self.keep(Deduction {
            method: self.method,
            rating,
            place: None,
            remove,
            size,
            proof,
        });
    }

    pub fn keep(&mut self, deduction: Deduction) {
        let mut removals = deduction.remove.clone();
        removals.sort_unstable_by_key(|at| (at.cell, at.digit));
        let entry = self.by_conclusion.entry((deduction.place, removals));
        let index = *entry.or_insert(self.all.len());
        match self.all.get_mut(index) {
            None => self.all.push(deduction),
            Some(old) if (deduction.rating, deduction.size) < (old.rating, old.size) => {
                *old = deduction;
            }
            Some(_) => {}
        }
    }

    /// The simplest first.
    pub fn sorted(mut self) -> Vec<Deduction> {
        self.all.sort_by_key(|one| (one.rating, one.size));
        self.all
    }
}
