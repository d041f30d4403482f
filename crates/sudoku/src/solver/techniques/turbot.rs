//! Two strong links on one digit, joined by a weak one: A = B – C = D. B and C cannot both hold the
//! digit, so A or D does, and it leaves every cell that sees both. The names tell the shapes apart.

use std::ops::ControlFlow::Continue;

use super::found::{Flow, Visit};
use crate::{
    Cells, Digit, Node, Technique, Unit,
    UnitName::{Column, Row},
    solver::{Board, Proof, Step},
};

/// A unit whose places for the digit fall into two ends.
#[derive(Clone, Copy)]
pub struct Strong {
    unit: Unit,
    pub outer: Cells,
    pub inner: Cells,
}

pub fn search(technique: Technique, board: &Board, visit: Visit) -> Flow {
    let grouped = technique == Technique::GroupedTurbotFish;
    for digit in Digit::all() {
        let places = board.places(digit);
        let links = strong_links(board, places, grouped);
        for (at, first) in links.iter().enumerate() {
            let (joinable, watched) = (
                board.common_peers(first.inner),
                board.common_peers(first.outer),
            );
            for second in links[at..]
                .iter()
                .filter(|link| link.inner.within(joinable))
            {
                let ends = [first.outer, first.inner, second.inner, second.outer];
                let cells = Cells::union(ends);
                let victims = (places & watched & board.common_peers(second.outer)) - cells;
                let apart =
                    ((first.outer | first.inner) & (second.outer | second.inner)).is_empty();
                if !victims.is_empty()
                    && apart
                    && shape(first.unit, second.unit, cells) == technique
                    && let Some(joint) = board.shared_units(first.inner | second.inner).next()
                {
                    let proof = Proof::Turbot {
                        ends: ends.map(|cells| Node { cells, digit }),
                        units: [first.unit, second.unit],
                        joint,
                    };
                    visit(Step::removing(
                        technique,
                        board.list(victims, digit.into()),
                        proof,
                    ))?;
                }
            }
        }
    }
    Continue(())
}

fn shape(first: Unit, second: Unit, cells: Cells) -> Technique {
    match (first.name(), second.name()) {
        _ if cells.len() > 4 => Technique::GroupedTurbotFish,
        (Row(_), Row(_)) | (Column(_), Column(_)) => Technique::Skyscraper,
        (Row(_), Column(_)) | (Column(_), Row(_)) => Technique::TwoStringKite,
        _ => Technique::TurbotFish,
    }
}

/// Every strong link, once in each direction. A grouped end lies where a box meets a line.
pub fn strong_links(board: &Board, places: Cells, grouped: bool) -> Vec<Strong> {
    let mut links = Vec::new();
    for unit in board.units() {
        let cells = places & unit;
        let mut add = |inner: Cells| {
            let outer = cells - inner;
            links.push(Strong { unit, outer, inner });
            links.push(Strong {
                unit,
                outer: inner,
                inner: outer,
            });
        };
        if cells.len() == 2 {
            cells.take(1).for_each(|cell| add(cell.into()));
        } else if grouped && cells.len() > 2 {
            for &crossing in if unit.is_box() {
                board.geometry().lines()
            } else {
                board.geometry().boxes()
            } {
                let (part, rest) = (cells & crossing, cells - crossing);
                if !part.is_empty() && board.shared_units(rest).count() > 1 {
                    add(part);
                }
            }
        }
    }
    links
}

#[cfg(test)]
mod tests {
    use super::{super::sketch::*, Proof, Technique::*};

    #[test]
    fn a_skyscraper_stands_on_two_parallel_lines() {
        let board = confined(&[(1, column(0), "11 71"), (1, column(3), "24 74")]);
        let step = removes(Skyscraper, &board, "15:1 16:1 22:1 23:1");
        let Proof::Turbot { ends, joint, .. } = step.proof else {
            panic!("{step:?}")
        };
        assert_eq!(
            (ends[0].cells | ends[3].cells, joint),
            (cells("11 24"), row(6))
        );
        assert!(finds_nothing(TwoStringKite, &board));
    }

    #[test]
    fn a_kite_ties_a_row_to_a_column_in_a_box() {
        let board = confined(&[(1, row(0), "12 17"), (1, column(0), "21 71")]);
        removes(TwoStringKite, &board, "77:1");
        assert!(finds_nothing(Skyscraper, &board));
    }

    #[test]
    fn a_turbot_fish_has_a_link_in_a_box() {
        removes(
            TurbotFish,
            &confined(&[(1, square(0), "12 21"), (1, column(6), "17 77")]),
            "71:1",
        );
    }

    #[test]
    fn an_empty_rectangle_is_a_grouped_turbot_fish() {
        let board = confined(&[(1, square(0), "12 13 21 31"), (1, column(6), "17 77")]);
        removes(GroupedTurbotFish, &board, "71:1");
        assert!(finds_nothing(TurbotFish, &board));
    }
}
