//! Naked subsets (n cells of a unit with n digits between them) and hidden ones (n digits with n
//! cells between them).

use std::ops::ControlFlow::Continue;

use super::found::{Flow, Visit};
use crate::{
    Candidates, Cells, Digit, Technique,
    solver::{Board, Pattern, Proof, Step},
};

/// Offers `found` each choice of `size` of the nine bit sets whose union has `size` members, as a
/// bit set of their indices and that union. Subsets and fish are all this search.
pub fn closed_sets(sets: &[u16; 9], size: u32, found: &mut dyn FnMut(u16, u16) -> Flow) -> Flow {
    fn extend(
        sets: &[u16; 9],
        size: u32,
        (chosen, union): (u16, u16),
        mut rest: u16,
        found: &mut dyn FnMut(u16, u16) -> Flow,
    ) -> Flow {
        if chosen.count_ones() == size {
            if union.count_ones() == size {
                found(chosen, union)?;
            }
            return Continue(());
        }
        while rest != 0 {
            let next = rest.trailing_zeros();
            rest &= rest - 1;
            let grown = (chosen | 1 << next, union | sets[next as usize]);
            if grown.1.count_ones() <= size {
                extend(sets, size, grown, rest, found)?;
            }
        }
        Continue(())
    }
    let fits = |at: &usize| (2..=size).contains(&sets[*at].count_ones());
    let usable = (0..9).filter(fits).fold(0_u16, |all, at| all | 1 << at);
    if usable.count_ones() < size {
        return Continue(());
    }
    extend(sets, size, (0, 0), usable, found)
}

/// The members of `cells` whose positions in it are the bits of `chosen`.
fn pick(cells: Cells, chosen: u16) -> Cells {
    let picked = cells.enumerate().filter(|(at, _)| chosen >> at & 1 != 0);
    picked.fold(Cells::NONE, |all, (_, cell)| all | cell)
}

pub fn naked(technique: Technique, board: &Board, size: u32, visit: Visit) -> Flow {
    board.units().try_for_each(|unit| {
        let open = board.open() & unit;
        let mut sets = [0; 9];
        for (set, cell) in sets.iter_mut().zip(open) {
            *set = board.candidates(cell).0;
        }
        closed_sets(&sets, size, &mut |chosen, digits| {
            let (cells, digits) = (pick(open, chosen), Candidates(digits));
            let remove = board.list(open - cells, digits);
            if remove.is_empty() {
                return Continue(());
            }
            let pattern = Pattern::NakedSet {
                unit,
                cells,
                digits,
            };
            visit(Step::removing(technique, remove, Proof::Pattern(pattern)))
        })
    })
}

pub fn hidden(technique: Technique, board: &Board, size: u32, visit: Visit) -> Flow {
    let direct = matches!(
        technique,
        Technique::DirectHiddenPair | Technique::DirectHiddenTriple
    );
    board.units().try_for_each(|unit| {
        let open = board.open() & unit;
        if open.len() <= size as usize {
            return Continue(());
        }
        let mut sets = [0; 9];
        for (at, cell) in open.enumerate() {
            board
                .candidates(cell)
                .for_each(|digit| sets[digit.index()] |= 1 << at);
        }
        closed_sets(&sets, size, &mut |digits, chosen| {
            let (cells, digits) = (pick(open, chosen), Candidates(digits));
            let others = board.digits_in(cells) - digits;
            let step = |removed, place| {
                let proof = Proof::Pattern(Pattern::HiddenSet {
                    unit,
                    cells,
                    digits,
                });
                Step {
                    place,
                    ..Step::removing(technique, board.list(cells, removed), proof)
                }
            };
            if !direct && !others.is_empty() {
                return visit(step(others, None));
            }
            let single =
                |digit: Digit| Some((board.places(digit) & (open - cells)).single()?.with(digit));
            (others.filter_map(single)).try_for_each(|at| visit(step(at.digit.into(), Some(at))))
        })
    })
}

#[cfg(test)]
mod tests {
    use super::{super::sketch::*, Technique::*};

    #[test]
    fn a_naked_subset_takes_its_digits_from_the_rest_of_the_unit() {
        for (technique, sketch, size) in [
            (NakedPair, "11:12 14:12", 2),
            (NakedTriple, "11:12 14:23 17:13", 3),
            (NakedQuad, "11:12 14:23 17:34 19:14", 4),
        ] {
            let step = super::super::graded::find(technique, &board(sketch)).unwrap();
            let (_, cells, digits) = parts(&step);
            assert_eq!((cells.len(), step.remove.len()), (size, size * (9 - size)));
            let rest = row(0).cells() - cells;
            assert!(
                step.remove
                    .iter()
                    .all(|at| rest.contains(at.cell) && digits.contains(at.digit))
            );
        }
        assert!(finds_nothing(NakedTriple, &board("11:12 14:23 17:34")));
    }

    #[test]
    fn a_hidden_subset_clears_its_own_cells() {
        let row = row(0);
        let pair = confined(&[(1, row, "11 14"), (2, row, "11 14")]);
        let triple = confined(&[(1, row, "11 14"), (2, row, "14 17"), (3, row, "11 17")]);
        let quad = confined(&[
            (1, row, "11 14"),
            (2, row, "14 17"),
            (3, row, "17 19"),
            (4, row, "11 19"),
        ]);
        for (technique, board, size) in [
            (HiddenPair, &pair, 2),
            (HiddenTriple, &triple, 3),
            (HiddenQuad, &quad, 4),
        ] {
            let step = super::super::graded::find(technique, board).unwrap();
            let (_, cells, digits) = parts(&step);
            assert_eq!((cells.len(), step.remove.len()), (size, size * (9 - size)));
            assert!(
                step.remove
                    .iter()
                    .all(|at| cells.contains(at.cell) && !digits.contains(at.digit))
            );
        }
        assert!(finds_nothing(HiddenPair, &triple) && finds_nothing(DirectHiddenPair, &pair));
    }

    #[test]
    fn the_direct_forms_place_the_single_that_is_left() {
        let row = row(0);
        let pair = confined(&[(1, row, "11 14"), (2, row, "11 14"), (9, row, "11 14 18")]);
        assert_eq!(
            text(removes(DirectHiddenPair, &pair, "11:9 14:9").place),
            "18:9"
        );
        let triple = confined(&[
            (1, row, "11 14"),
            (2, row, "14 17"),
            (3, row, "11 17"),
            (9, row, "17 18"),
        ]);
        assert_eq!(
            text(removes(DirectHiddenTriple, &triple, "17:9").place),
            "18:9"
        );
    }
}
