//! Wings: a few cells, one of which must hold a digit Z, which so leaves every cell that sees all
//! their Zs.

use super::{Continue, Flow, Visit};
use crate::{Candidate, Candidates, Cells, Digit, Link, Node, Step, Technique, Unit, board::Board};

/// XY-Wing and XYZ-Wing: a pivot with X and Y (and Z, if its `size` is 3) sees a cell with X and Z
/// and another with Y and Z.
pub fn pivoted(technique: Technique, board: &Board, size: usize, visit: Visit) -> Flow {
    let pairs = board.pairs();
    for pivot in board
        .open()
        .filter(|&cell| board.candidates(cell).len() == size)
    {
        let mut pincers = pairs & pivot.peers();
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
                if let Some(mut step) = wing(technique, board, cells, z) {
                    step.focus = pivot.into();
                    for pincer in [first, second] {
                        let shared = board.candidates(pincer) - z;
                        (step.links).extend(shared.map(|x| weak(pivot.with(x), pincer.into())));
                    }
                    visit(step)?;
                }
            }
        }
    }
    Continue(())
}

/// WXYZ-Wing: three cells of a unit have four digits between them, and a cell with only X and Z
/// sees all their Xs. Either it is Z, or it is X and the three must use up the others, Z included.
pub fn wxyz(board: &Board, visit: Visit) -> Flow {
    for unit in Unit::ALL {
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
            if xs.within(cell.peers())
                && let Some(z) = (board.candidates(cell) - x).next()
                && let Some(step) = wing(Technique::WxyzWing, board, trio | cell, z)
            {
                visit(Step {
                    units: vec![unit],
                    focus: cell.into(),
                    links: vec![weak(cell.with(x), xs)],
                    ..step
                })?;
            }
        }
    }
    Continue(())
}

fn wing(technique: Technique, board: &Board, cells: Cells, z: Digit) -> Option<Step> {
    let victims = (board.places(z) & cells).common_peers() & board.places(z);
    (!victims.is_empty()).then(|| Step {
        remove: board.list(victims, Candidates::from(z)),
        ..board.pattern(technique, cells, board.digits_in(cells))
    })
}

fn weak(from: Candidate, cells: Cells) -> Link {
    Link {
        from: from.into(),
        to: Node {
            cells,
            digit: from.digit,
        },
        strong: false,
    }
}

#[cfg(test)]
mod tests {
    use super::{super::sketch::*, Technique::*};

    #[test]
    fn an_xy_wing_clears_what_both_pincers_see() {
        assert_eq!(
            removes(XyWing, &board("11:12 15:13 51:23"), "55:3").focus,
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
        assert_eq!(step.focus, cells("22"));
        assert!(finds_nothing(
            WxyzWing,
            &board("11:1234 15:1234 18:234 22:14")
        ));
    }
}
