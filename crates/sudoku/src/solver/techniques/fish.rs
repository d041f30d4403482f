//! X-Wing, Swordfish and Jellyfish: where n rows have a digit in only n columns between them, it
//! leaves the rest of those columns. Rows and columns may swap parts.

use std::ops::ControlFlow::Continue;

use super::{
    found::{Flow, Visit},
    subsets::closed_sets,
};
use crate::{
    Cells, Digit, Technique, Unit,
    solver::{Board, Pattern, Proof, Step},
};

pub fn search(technique: Technique, board: &Board, size: u32, visit: Visit) -> Flow {
    let (rows, columns) = (board.geometry().rows(), board.geometry().columns());
    Digit::all().try_for_each(|digit| {
        let places = board.places(digit);
        let (mut by_row, mut by_column) = ([0; 9], [0; 9]);
        for cell in places {
            by_row[usize::from(cell.row())] |= 1 << cell.column();
            by_column[usize::from(cell.column())] |= 1 << cell.row();
        }
        let mut along = |sets, bases: &[Unit], covers: &[Unit]| {
            closed_sets(sets, size, &mut |chosen, crossed| {
                let ((bases, base), (covers, cover)) =
                    (lines(bases, chosen), lines(covers, crossed));
                let remove = board.list(cover - base, digit.into());
                if remove.is_empty() {
                    return Continue(());
                }
                let pattern = Pattern::Fish {
                    digit,
                    cells: places & base,
                    bases,
                    covers,
                };
                visit(Step::removing(technique, remove, Proof::Pattern(pattern)))
            })
        };
        along(&by_row, rows, columns)?;
        along(&by_column, columns, rows)
    })
}

/// The lines at the bits of `chosen`, and all their cells.
fn lines(all: &[Unit], chosen: u16) -> (Vec<Unit>, Cells) {
    let (mut lines, mut cells) = (Vec::new(), Cells::NONE);
    for at in (0..9).filter(|at| chosen >> at & 1 != 0) {
        lines.push(all[at]);
        cells |= all[at];
    }
    (lines, cells)
}

#[cfg(test)]
mod tests {
    use super::{super::sketch::*, Pattern, Proof, Technique::*};

    #[test]
    fn an_x_wing_in_columns_clears_its_rows() {
        let board = confined(&[(4, column(0), "11 51"), (4, column(4), "15 55")]);
        let cleared = "12:4 13:4 14:4 16:4 17:4 18:4 19:4 52:4 53:4 54:4 56:4 57:4 58:4 59:4";
        let step = removes(XWing, &board, cleared);
        let Proof::Pattern(Pattern::Fish { bases, covers, .. }) = step.proof else {
            panic!("{step:?}")
        };
        assert_eq!(
            (bases, covers),
            (vec![column(0), column(4)], vec![row(0), row(4)])
        );
    }

    #[test]
    fn larger_fish_need_not_fill_every_crossing() {
        let (first, second) = ((4, row(0), "11 14"), (4, row(3), "44 47"));
        let sword = confined(&[first, second, (4, row(6), "71 77")]);
        let jelly = confined(&[first, second, (4, row(6), "77 79"), (4, row(8), "91 99")]);
        for (technique, board, count) in [(Swordfish, &sword, 18), (Jellyfish, &jelly, 20)] {
            assert_eq!(
                super::super::graded::find(technique, board)
                    .unwrap()
                    .remove
                    .len(),
                count
            );
        }
        assert!(finds_nothing(XWing, &sword) && finds_nothing(Swordfish, &jelly));
    }
}
