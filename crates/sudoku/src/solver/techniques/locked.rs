//! Locked candidates: where a digit's places in one unit all lie in a second, it leaves the rest of
//! the second. From a box to a line this is pointing, and from a line to a box, claiming. A
//! diagonal counts as a line, and a cage can be the second unit.

use std::{mem::discriminant, ops::ControlFlow::Continue};

use super::found::{Flow, Visit};
use crate::{
    Cells, Digit, Technique, Unit,
    solver::{Board, Pattern, Proof, Step},
};

pub fn search(technique: Technique, board: &Board, bases: &[Unit], visit: Visit) -> Flow {
    let direct = matches!(
        technique,
        Technique::DirectPointing | Technique::DirectClaiming
    );
    for &base in bases {
        for digit in Digit::all() {
            let places = board.places(digit);
            let cells = places & base;
            if cells.is_empty() || cells.single().is_some() {
                continue;
            }
            for cover in board.shared_units(cells).filter(|&unit| unit != base) {
                let victims = (places & cover) - base;
                let step = |victims, single_in, place| {
                    let pattern = Pattern::Locked {
                        digit,
                        cells,
                        base,
                        cover,
                        single_in,
                    };
                    let remove = board.list(victims, digit.into());
                    Step {
                        place,
                        ..Step::removing(technique, remove, Proof::Pattern(pattern))
                    }
                };
                if !direct && !victims.is_empty() {
                    visit(step(victims, None, None))?;
                    continue;
                }
                // The direct form leaves a hidden single in a unit of the base's kind.
                for unit in victims.flat_map(|victim| board.units_of(victim)) {
                    if discriminant(&unit.name()) == discriminant(&base.name())
                        && let Some(cell) = ((places & unit) - cover).single()
                    {
                        visit(step(victims & unit, Some(unit), Some(cell.with(digit))))?;
                    }
                }
            }
        }
    }
    Continue(())
}

/// Crossover: with diagonals, a cell can see all of a digit's places in a unit although they share
/// no second unit with it.
pub fn crossover(board: &Board, visit: Visit) -> Flow {
    for unit in board.units() {
        for digit in Digit::all() {
            let cells = board.places(digit) & unit;
            if cells.len() < 2 {
                continue;
            }
            let seen = board.places(digit) & board.common_peers(cells);
            let victims = seen - Cells::union(board.shared_units(cells));
            if !victims.is_empty() {
                let (remove, proof) = (
                    board.list(victims, digit.into()),
                    Proof::Crossover(unit, cells),
                );
                visit(Step {
                    size: cells.len(),
                    ..Step::removing(Technique::Crossover, remove, proof)
                })?;
            }
        }
    }
    Continue(())
}

#[cfg(test)]
mod tests {
    use super::{super::sketch::*, Pattern, Proof, Technique::*};

    #[test]
    fn a_box_points_along_its_line() {
        let board = confined(&[(5, square(0), "11 13")]);
        let step = removes(Pointing, &board, "14:5 15:5 16:5 17:5 18:5 19:5");
        let Proof::Pattern(Pattern::Locked { base, cover, .. }) = step.proof else {
            panic!("{step:?}")
        };
        assert_eq!((base, cover), (square(0), row(0)));
        assert!(finds_nothing(DirectPointing, &board) && finds_nothing(Claiming, &board));
    }

    #[test]
    fn a_line_claims_its_box() {
        let board = confined(&[(5, row(0), "11 13")]);
        removes(Claiming, &board, "21:5 22:5 23:5 31:5 32:5 33:5");
        assert!(finds_nothing(DirectClaiming, &board) && finds_nothing(Pointing, &board));
    }

    #[test]
    fn the_direct_forms_place_the_single_that_is_left() {
        let board = confined(&[(5, square(0), "11 13"), (5, square(1), "14 26")]);
        assert_eq!(text(removes(DirectPointing, &board, "14:5").place), "26:5");
        let board = confined(&[(5, row(0), "11 13"), (5, row(1), "22 29")]);
        assert_eq!(text(removes(DirectClaiming, &board, "22:5").place), "29:5");
    }
}
