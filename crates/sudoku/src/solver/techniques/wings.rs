//! Wings: a few cells, one of which must hold a digit Z, which so leaves every cell that sees all
//! their Zs.

use std::ops::ControlFlow::Continue;

use super::found::{Flow, Visit};
use crate::{
    Candidate, Cells, Digit, Link, Node, Technique, Unit,
    solver::{Board, Proof, Step},
};

/// XY-Wing and XYZ-Wing: a pivot with X and Y (and Z, if its `size` is 3) sees a cell with X and Z
/// and another with Y and Z.
pub fn pivoted(technique: Technique, board: &Board, size: usize, visit: Visit) -> Flow {
    let pairs = board.pairs();
    for pivot in board
        .open()
        .filter(|&cell| board.candidates(cell).len() == size)
    {
        let mut pincers = pairs & board.peers(pivot);
        while let Some(first) = pincers.next() {
            for second in pincers {
                let (xz, yz) = (board.candidates(first), board.candidates(second));
                let Some(z) = (xz & yz).single() else {
                    continue;
                };
                if board.candidates(pivot) - z != (xz | yz) - z {
                    continue;
                }
                let cells = Cells::from(pivot) | first | second;
                let remove = victims(board, cells, z);
                if !remove.is_empty() {
                    let mut links = Vec::new();
                    for pincer in [first, second] {
                        let shared = board.candidates(pincer) - z;
                        links.extend(shared.map(|x| Link::weak(pivot.with(x), pincer.with(x))));
                    }
                    let proof = Proof::Wing {
                        pivot,
                        cells,
                        links,
                        trio_in: None,
                    };
                    visit(Step::removing(technique, remove, proof))?;
                }
            }
        }
    }
    Continue(())
}

/// WXYZ-Wing: three cells of a unit have four digits between them, and a cell with only X and Z
/// sees all their Xs. Either it is Z, or it is X and the three must use up the others, Z included.
pub fn wxyz(board: &Board, visit: Visit) -> Flow {
    for unit in board.units() {
        let mut firsts = board.open() & unit;
        while let Some(first) = firsts.next() {
            let mut seconds = firsts;
            while let Some(second) = seconds.next() {
                for third in seconds {
                    wings_on_trio(board, unit, Cells::from(first) | second | third, visit)?;
                }
            }
        }
    }
    Continue(())
}

fn wings_on_trio(board: &Board, unit: Unit, trio: Cells, visit: Visit) -> Flow {
    let digits = board.digits_in(trio);
    if digits.len() != 4 {
        return Continue(());
    }
    for cell in (board.pairs() - trio).filter(|&cell| (board.candidates(cell) - digits).is_empty())
    {
        for x in board.candidates(cell) {
            let xs = board.places(x) & trio;
            if xs.within(board.peers(cell))
                && let Some(z) = (board.candidates(cell) - x).next()
                && let remove = victims(board, trio | cell, z)
                && !remove.is_empty()
            {
                let links = vec![Link::weak(
                    cell.with(x),
                    Node {
                        cells: xs,
                        digit: x,
                    },
                )];
                let proof = Proof::Wing {
                    pivot: cell,
                    cells: trio | cell,
                    links,
                    trio_in: Some(unit),
                };
                visit(Step::removing(Technique::WxyzWing, remove, proof))?;
            }
        }
    }
    Continue(())
}

fn victims(board: &Board, cells: Cells, z: Digit) -> Vec<Candidate> {
    let seeing = board.common_peers(board.places(z) & cells);
    board.list(seeing & board.places(z), z.into())
}

#[cfg(test)]
mod tests {
    use super::{super::sketch::*, Cells, Proof, Step, Technique::*};

    fn pivot(step: Step) -> Cells {
        let Proof::Wing { pivot, .. } = step.proof else {
            panic!("{step:?}")
        };
        pivot.into()
    }

    #[test]
    fn an_xy_wing_clears_what_both_pincers_see() {
        assert_eq!(
            pivot(removes(XyWing, &board("11:12 15:13 51:23"), "55:3")),
            cells("11")
        );
        assert!(finds_nothing(XyWing, &board("11:12 15:13 51:24")));
    }

    #[test]
    fn an_xyz_wing_clears_only_what_the_pivot_sees_too() {
        removes(XyzWing, &board("11:123 15:13 22:23"), "12:3 13:3");
        assert!(finds_nothing(XyzWing, &board("11:123 15:13 51:23")));
    }

    #[test]
    fn a_wxyz_wing_needs_its_pair_to_see_every_x() {
        let step = removes(WxyzWing, &board("11:1234 15:234 18:234 22:14"), "12:4 13:4");
        assert_eq!(pivot(step), cells("22"));
        assert!(finds_nothing(
            WxyzWing,
            &board("11:1234 15:1234 18:234 22:14")
        ));
    }
}
