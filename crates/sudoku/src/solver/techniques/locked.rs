//! Locked candidates: where a digit's places in one unit all lie in a second, it leaves the rest of
//! the second. From a box to a line this is pointing, and from a line to a box, claiming.

use std::{mem::discriminant, ops::ControlFlow::Continue};

use super::found::{Flow, Visit};
use crate::{
    Digit, Technique, Unit,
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
            let Some(cover) = cells.shared_units().find(|&unit| unit != base) else {
                continue;
            };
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
            for unit in victims.flat_map(|victim| victim.units()) {
                if discriminant(&unit) == discriminant(&base)
                    && let Some(cell) = ((places & unit) - cover).single()
                {
                    visit(step(victims & unit, Some(unit), Some(cell.with(digit))))?;
                }
            }
        }
    }
    Continue(())
}

#[cfg(test)]
mod tests {
    use super::{super::sketch::*, Pattern, Proof, Technique::*, Unit};

    #[test]
    fn a_box_points_along_its_line() {
        let board = confined(&[(5, Unit::Box(0), "11 13")]);
        let step = removes(Pointing, &board, "14:5 15:5 16:5 17:5 18:5 19:5");
        let Proof::Pattern(Pattern::Locked { base, cover, .. }) = step.proof else {
            panic!("{step:?}")
        };
        assert_eq!((base, cover), (Unit::Box(0), Unit::Row(0)));
        assert!(finds_nothing(DirectPointing, &board) && finds_nothing(Claiming, &board));
    }

    #[test]
    fn a_line_claims_its_box() {
        let board = confined(&[(5, Unit::Row(0), "11 13")]);
        removes(Claiming, &board, "21:5 22:5 23:5 31:5 32:5 33:5");
        assert!(finds_nothing(DirectClaiming, &board) && finds_nothing(Pointing, &board));
    }

    #[test]
    fn the_direct_forms_place_the_single_that_is_left() {
        let board = confined(&[(5, Unit::Box(0), "11 13"), (5, Unit::Box(1), "14 26")]);
        assert_eq!(text(removes(DirectPointing, &board, "14:5").place), "26:5");
        let board = confined(&[(5, Unit::Row(0), "11 13"), (5, Unit::Row(1), "22 29")]);
        assert_eq!(text(removes(DirectClaiming, &board, "22:5").place), "29:5");
    }
}
