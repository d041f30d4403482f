//! What follows, link by link, from supposing one candidate true or false.

use crate::{Candidate, Candidates, Cells, Digit, Node, solver::Board};

/// The links that a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Links {
    /// Only those between places of one digit.
    OneDigit,
    /// Strong links within cells, and weak links between them.
    Pairs,
    Any,
}

/// A candidate that must be true, or must be false.
#[derive(Clone, Copy)]
pub struct Fact {
    pub at: Candidate,
    pub holds: bool,
    /// How many links lead here.
    pub depth: u16,
    parent: u16,
}

/// The consequences of a supposition, the nearest first, each by a shortest chain.
pub struct Implications {
    pub facts: Vec<Fact>,
    /// The cells reached for each digit, as false and as true.
    reached: [[Cells; 9]; 2],
}

impl Implications {
    pub fn of(board: &Board, at: Candidate, holds: bool, links: Links, max_depth: u16) -> Self {
        let mut all = Self {
            facts: Vec::new(),
            reached: [[Cells::NONE; 9]; 2],
        };
        all.add(Fact {
            at,
            holds,
            depth: 0,
            parent: 0,
        });
        let mut parent = 0;
        while let Some(&fact) = all
            .facts
            .get(usize::from(parent))
            .filter(|f| f.depth < max_depth)
        {
            let Candidate { cell, digit } = fact.at;
            let mut digits = board.candidates(cell) - digit;
            let mut cells = board.places(digit) & board.peers(cell);
            if fact.holds {
                if links != Links::Any {
                    digits = Candidates::NONE;
                }
            } else {
                if links == Links::OneDigit || digits.single().is_none() {
                    digits = Candidates::NONE;
                }
                let partners = (board.units_of(cell).filter(|_| links != Links::Pairs))
                    .filter_map(|unit| (cells & unit).single());
                cells = partners.fold(Cells::NONE, |all, partner| all | partner);
            }
            let next = |at| Fact {
                at,
                holds: !fact.holds,
                depth: fact.depth + 1,
                parent,
            };
            digits.for_each(|digit| all.add(next(cell.with(digit))));
            cells.for_each(|cell| all.add(next(cell.with(digit))));
            parent += 1;
        }
        all
    }

    fn add(&mut self, fact: Fact) {
        let reached = &mut self.reached[usize::from(fact.holds)][fact.at.digit.index()];
        if !reached.contains(fact.at.cell) {
            *reached |= fact.at.cell;
            self.facts.push(fact);
        }
    }

    /// The cells that cannot hold a digit.
    pub fn denied(&self, digit: Digit) -> Cells {
        self.reached[0][digit.index()]
    }

    /// The chain from the supposition to a fact.
    pub fn chain(&self, mut fact: Fact) -> Vec<Candidate> {
        let mut chain = vec![fact.at];
        while fact.depth > 0 {
            fact = self.facts[usize::from(fact.parent)];
            chain.insert(0, fact.at);
        }
        chain
    }
}

pub fn nodes(chain: &[Candidate]) -> Vec<Node> {
    chain.iter().map(|&at| at.into()).collect()
}

/// The tenths added to a rating for a chain with this many candidates.
pub fn length_surcharge(length: usize) -> u8 {
    [4, 6, 8, 12, 16, 24, 32, 48, 64, 96]
        .iter()
        .filter(|&&bound| length > bound)
        .count() as u8
}
