//! Forcing chains: a cell holds one of its candidates, and a unit has a digit in one of its places.
//! If a chain from each choice denies the same candidate, that candidate goes.

use std::ops::ControlFlow::Continue;

use super::{
    found::{Flow, Visit},
    implications::{Fact, Implications, Links, length_surcharge, nodes},
};
use crate::{
    Candidate, Candidates, Cells, Digit, Link, Rating, Technique, Unit,
    solver::{Board, Proof, Step},
};

pub fn search(technique: Technique, board: &Board, visit: Visit) -> Flow {
    agreements(technique, board, &mut |cases| visit(cases.step(technique)))
}

pub fn shortest(technique: Technique, board: &Board) -> Option<Step> {
    let mut best: Option<Step> = None;
    let _ = agreements(technique, board, &mut |cases| {
        if (best.as_ref()).is_none_or(|best| cases.length() < best.size) {
            best = Some(cases.step(technique));
        }
        Continue(())
    });
    best
}

/// Choices, one of which is true, that all deny a victim.
struct Cases<'a> {
    choices: &'a [&'a Implications],
    unit: Option<Unit>,
    victim: Candidate,
}

fn agreements(technique: Technique, board: &Board, found: &mut dyn FnMut(Cases) -> Flow) -> Flow {
    let starts = board.list(board.open(), Candidates::ALL);
    let consequences = |&at: &Candidate| Implications::of(board, at, true, Links::Any, u16::MAX);
    let trees: Vec<_> = starts.iter().map(consequences).collect();
    let mut consider = |cells: Cells, digits: Candidates, unit: Option<Unit>| {
        let is_choice = |at: Candidate| cells.contains(at.cell) && digits.contains(at.digit);
        let choices: Vec<_> = trees
            .iter()
            .filter(|tree| is_choice(tree.facts[0].at))
            .collect();
        for digit in Digit::all().filter(|_| choices.len() > 1) {
            let victims = choices
                .iter()
                .fold(Cells::ALL, |all, tree| all & tree.denied(digit));
            for victim in victims.map(|cell| cell.with(digit)) {
                found(Cases {
                    choices: &choices,
                    unit,
                    victim,
                })?;
            }
        }
        Continue(())
    };
    if technique == Technique::CellForcingChains {
        (board.open()).try_for_each(|cell| consider(cell.into(), Candidates::ALL, None))
    } else {
        board.units().try_for_each(|unit| {
            Digit::all().try_for_each(|digit| consider(unit.cells(), digit.into(), Some(unit)))
        })
    }
}

impl Cases<'_> {
    fn ends(&self) -> impl Iterator<Item = (&Implications, Fact)> {
        (self.choices.iter()).filter_map(|&tree| Some((tree, denial(tree, self.victim)?)))
    }

    /// The number of links in all its branches.
    fn length(&self) -> usize {
        self.ends().map(|(_, end)| usize::from(end.depth)).sum()
    }

    fn step(&self, technique: Technique) -> Step {
        let branch =
            |(tree, end): (&Implications, Fact)| Link::alternating(&nodes(&tree.chain(end)), false);
        let proof = Proof::Forcing {
            unit: self.unit,
            branches: self.ends().map(branch).collect(),
        };
        Step {
            rating: Rating(technique.rating().0 + length_surcharge(self.length())),
            size: self.length(),
            ..Step::removing(technique, vec![self.victim], proof)
        }
    }
}

fn denial(tree: &Implications, victim: Candidate) -> Option<Fact> {
    tree.facts
        .iter()
        .copied()
        .find(|fact| !fact.holds && fact.at == victim)
}

#[cfg(test)]
mod tests {
    use super::{super::sketch::*, Proof, Step, Technique::*, Unit};

    /// The candidates that the branches start from, and their unit.
    fn choices(step: &Step) -> (String, Option<Unit>) {
        let Proof::Forcing { unit, branches } = &step.proof else {
            panic!("{step:?}")
        };
        let starts = branches.iter().map(|links| links[0].from);
        (
            text(starts.map(|node| node.cells.single().unwrap().with(node.digit))),
            *unit,
        )
    }

    #[test]
    fn every_candidate_of_a_cell_leads_to_the_same_removal() {
        let step = removes(
            CellForcingChains,
            &board("11:123 14:19 15:29 22:39"),
            "12:9",
        );
        assert_eq!(choices(&step), ("11:1 11:2 11:3".into(), None));
    }

    #[test]
    fn every_place_of_a_digit_leads_to_the_same_removal() {
        let mut board = board("51:19 54:19 57:19");
        (row(0).cells() - cells("11 14 17")).for_each(|cell| board.remove(cell.with(digit(1))));
        let step = super::shortest(UnitForcingChains, &board).unwrap();
        assert_eq!(choices(&step), ("11:1 14:1 17:1".into(), Some(row(0))));
        assert_eq!(step.remove[0].cell.row(), 4);
    }
}
