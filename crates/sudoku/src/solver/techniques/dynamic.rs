//! Dynamic forcing chains: suppose a candidate true, and take every step that follows, each building
//! on all those before it. If that leaves a cell with no digit, or a digit with no place, the
//! candidate goes.
//!
//! Each step takes a candidate away and no supposition is made within another, so the work is
//! bounded by the square of the number of candidates.

use super::{found::Found, graded, implications::length_surcharge};
use crate::{
    Candidate, Candidates, Cells, Digit, Rating,
    Technique::{self, *},
    solver::{Board, DeadEnd, Inference, Loss, Pattern, Proof, Step},
};

const SINGLES: &[Technique] = &[
    NakedSingle,
    HiddenSingleInBox,
    HiddenSingleInLine,
    HiddenSingleOnDiagonal,
];
const PATTERNS: &[Technique] = &[Pointing, Claiming, NakedPair, HiddenPair, XWing];

/// What a trial may use, and the rating that it starts from.
#[derive(Clone, Copy)]
enum Reach {
    OneDigit = 75,
    Singles = 85,
    Patterns = 90,
}

/// Nishio follows only the supposed digit.
pub fn nishio(board: &Board, found: &mut Found) {
    refute_each(Nishio, board, Reach::OneDigit, found);
}

/// It turns to locked candidates, pairs and X-Wings only where singles refute nothing.
pub fn forcing_chains(board: &Board, found: &mut Found) {
    refute_each(DynamicForcingChains, board, Reach::Singles, found);
    if found.is_empty() {
        refute_each(DynamicForcingChains, board, Reach::Patterns, found);
    }
}

fn refute_each(technique: Technique, board: &Board, reach: Reach, found: &mut Found) {
    for at in board.list(board.open(), Candidates::ALL) {
        if let Some((proof, links)) = Trial::new(board, at, reach).run() {
            let rating = Rating(reach as u8 + length_surcharge(links));
            found.keep(Step {
                rating,
                size: links,
                ..Step::removing(technique, vec![at], proof)
            });
        }
    }
}

struct Trial<'a> {
    start: &'a Board,
    board: Board,
    reach: Reach,
    /// The digits that it follows.
    digits: Candidates,
    /// The supposition, then all that has followed, as yet without their losses.
    steps: Vec<Inference>,
    /// By cell and digit, the step that removed a candidate.
    removed_by: [[u16; 9]; 81],
    /// By digit, the cells where it has been put.
    placed: [Cells; 9],
}

impl<'a> Trial<'a> {
    fn new(start: &'a Board, at: Candidate, reach: Reach) -> Self {
        let mut trial = Self {
            start,
            board: start.clone(),
            reach,
            digits: match reach {
                Reach::OneDigit => at.digit.into(),
                _ => Candidates::ALL,
            },
            steps: Vec::new(),
            removed_by: [[0; 9]; 81],
            placed: [Cells::NONE; 9],
        };
        trial.take(Step::placing(NakedSingle, at, Pattern::NakedSingle { at }));
        trial
    }

    /// The shortest proof among the first dead ends, and the number of its links.
    fn run(mut self) -> Option<(Proof, usize)> {
        loop {
            let proofs = self.dead_ends().into_iter().map(|end| self.proof(end));
            if let Some(shortest) = proofs.min_by_key(|&(_, links)| links) {
                return Some(shortest);
            }
            // A whole round at a time, so that each step is reached by a short way.
            let before = self.steps.len();
            let mut round = self.available(SINGLES);
            if round.is_empty() && matches!(self.reach, Reach::Patterns) {
                round = self.available(PATTERNS);
            }
            round.into_iter().for_each(|step| self.take(step));
            if self.steps.len() == before {
                return None;
            }
        }
    }

    fn available(&self, techniques: &[Technique]) -> Vec<Step> {
        let is_nishio = matches!(self.reach, Reach::OneDigit);
        let mut steps = Vec::new();
        for &technique in techniques
            .iter()
            .filter(|&&t| !is_nishio || t != NakedSingle)
        {
            steps.extend(graded::find_all(technique, &self.board));
        }
        steps.retain(|step| step.place.is_none_or(|at| self.digits.contains(at.digit)));
        steps
    }

    /// Takes a step, unless another of its round has overtaken it.
    fn take(&mut self, mut step: Step) {
        let stands = |at: &Candidate| self.board.candidates(at.cell).contains(at.digit);
        step.remove.retain(stands);
        if let Some(at) = step.place.filter(stands) {
            step.remove = self.board.list(self.board.peers(at.cell), at.digit.into());
            (step.remove).extend(self.board.list(at.cell.into(), Candidates::ALL - at.digit));
            self.placed[at.digit.index()] |= at.cell;
        } else if step.remove.is_empty() {
            return;
        }
        for at in &step.remove {
            self.removed_by[at.cell.index()][at.digit.index()] = self.steps.len() as u16;
        }
        self.board.apply(&step);
        if let Proof::Pattern(pattern) = step.proof {
            self.steps.push(Inference {
                pattern,
                place: step.place,
                remove: step.remove,
                lost: Vec::new(),
            });
        }
    }

    fn dead_ends(&self) -> Vec<DeadEnd> {
        let mut ends = Vec::new();
        let mut empty = self.board.open();
        for digit in Digit::all() {
            empty -= self.board.places(digit);
        }
        if self.digits == Candidates::ALL {
            ends.extend(empty.map(DeadEnd::NoDigit));
        }
        for digit in self.digits {
            let left = self.board.places(digit) | self.placed[digit.index()];
            for unit in self.board.units() {
                if (left & unit).is_empty() && !(self.start.places(digit) & unit).is_empty() {
                    ends.push(DeadEnd::NoPlace(unit, digit));
                }
            }
        }
        ends
    }

    /// The candidates that had to go before a pattern appeared.
    fn needs(&self, pattern: &Pattern) -> Vec<Candidate> {
        let (area, cells, digits) = pattern.parts();
        match pattern {
            Pattern::NakedSingle { .. } | Pattern::NakedSet { .. } | Pattern::LastCell { .. } => {
                self.start.list(cells, Candidates::ALL - digits)
            }
            Pattern::HiddenSingle { .. }
            | Pattern::HiddenSet { .. }
            | Pattern::Locked { .. }
            | Pattern::Fish { .. } => self.start.list(area - cells, digits),
        }
    }

    /// Works back from a dead end, and keeps only the steps that lead to it.
    fn proof(&self, end: DeadEnd) -> (Proof, usize) {
        let mut is_needed = vec![false; self.steps.len()];
        let losses = |candidates: Vec<Candidate>, is_needed: &mut [bool]| -> Vec<Loss> {
            let loss = |at: Candidate| {
                let cause = usize::from(self.removed_by[at.cell.index()][at.digit.index()]);
                is_needed[cause] = true;
                let to = self.steps[cause].place;
                Loss { at, to }
            };
            candidates.into_iter().map(loss).collect()
        };
        let options = match end {
            DeadEnd::NoDigit(cell) => self.start.list(cell.into(), Candidates::ALL),
            DeadEnd::NoPlace(unit, digit) => self.start.list(unit.cells(), digit.into()),
        };
        let lost = losses(options, &mut is_needed);
        let (mut inferences, mut links) = (Vec::new(), lost.len());
        for (index, step) in self.steps.iter().enumerate().skip(1).rev() {
            if is_needed[index] {
                let lost = losses(self.needs(&step.pattern), &mut is_needed);
                links += 1 + lost.len();
                inferences.push(Inference {
                    lost,
                    ..step.clone()
                });
            }
        }
        inferences.reverse();
        let proof = Proof::Contradiction {
            inferences,
            end,
            lost,
        };
        (proof, links)
    }
}
