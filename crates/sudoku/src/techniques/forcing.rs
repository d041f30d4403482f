//! Forcing chains: a cell holds one of its candidates, and a unit has a digit in one of its places.
//! If a chain from each choice denies the same candidate, that candidate goes.

use super::implications::{Fact, Implications, Links, length_surcharge, nodes};
use crate::{Candidate, Candidates, Cells, Digit, Link, Step, Technique, Unit, board::Board};

pub fn find(technique: Technique, board: &Board) -> Option<Step> {
    let starts = board.list(board.open(), Candidates::ALL);
    let consequences = |&at: &Candidate| Implications::of(board, at, true, Links::Any, u16::MAX);
    let trees: Vec<_> = starts.iter().map(consequences).collect();
    let mut best: Option<Step> = None;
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
                let ends = choices
                    .iter()
                    .filter_map(|&tree| Some((tree, denial(tree, victim)?)));
                let length: usize = ends.clone().map(|(_, end)| usize::from(end.depth)).sum();
                if best.as_ref().is_some_and(|best| best.links.len() <= length) {
                    continue;
                }
                let mut step = Step::new(technique);
                for chain in ends.map(|(tree, end)| tree.chain(end)) {
                    step.links.extend(Link::alternating(&nodes(&chain), false));
                    step.marks.push(chain[0]);
                    step.focus |= chain[0].cell;
                    step.digits |= chain[0].digit;
                }
                step.cells = step
                    .links
                    .iter()
                    .fold(Cells::NONE, |all, link| all | link.from.cells);
                step.rating.0 += length_surcharge(length);
                step.units.extend(unit);
                step.remove.push(victim);
                best = Some(step);
            }
        }
    };
    if technique == Technique::CellForcingChains {
        board
            .open()
            .for_each(|cell| consider(cell.into(), Candidates::ALL, None));
    } else {
        for unit in Unit::ALL {
            Digit::all().for_each(|digit| consider(unit.cells(), digit.into(), Some(unit)));
        }
    }
    best
}

fn denial(tree: &Implications, victim: Candidate) -> Option<Fact> {
    tree.facts
        .iter()
        .copied()
        .find(|fact| !fact.holds && fact.at == victim)
}

#[cfg(test)]
mod tests {
    use super::{super::sketch::*, Technique::*, Unit::*};

    #[test]
    fn every_candidate_of_a_cell_leads_to_the_same_removal() {
        let step = removes(
            CellForcingChains,
            &board("11:123 14:19 15:29 22:39"),
            "12:9",
        );
        assert_eq!(step.focus, cells("11"));
    }

    #[test]
    fn every_place_of_a_digit_leads_to_the_same_removal() {
        let mut board = board("51:19 54:19 57:19");
        (Row(0).cells() - cells("11 14 17")).for_each(|cell| board.remove(cell.with(digit(1))));
        let step = super::find(UnitForcingChains, &board).unwrap();
        assert_eq!(
            (text(step.marks), step.units),
            ("11:1 14:1 17:1".into(), vec![Row(0)])
        );
        assert_eq!(step.remove[0].cell.row(), 4);
    }
}
