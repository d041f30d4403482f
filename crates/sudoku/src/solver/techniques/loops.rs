//! Unique rectangles and loops: empty cells that share two digits, two cells to each unit they
//! touch. If those were their only digits, swapping them would give a second solution.

use std::ops::{ControlFlow::Continue, RangeInclusive};

use super::{
    deadly,
    found::{Flow, Visit},
};
use crate::{
    Candidates, Cells, Rating, Technique,
    solver::{Board, Deadly},
};

/// Cells tried from one start. It bounds the search on a board with very few digits.
const BUDGET: u32 = 2_000;

pub fn search(
    technique: Technique,
    board: &Board,
    lengths: RangeInclusive<usize>,
    visit: Visit,
) -> Flow {
    for start in board.pairs() {
        let digits = board.candidates(start);
        let usable = digits.fold(Cells::ALL, |all, digit| all & board.places(digit));
        let mut search = Search {
            technique,
            board,
            digits,
            usable,
            lengths: &lengths,
            budget: BUDGET,
            visit,
        };
        search.grow([start.into(), Cells::NONE])?;
    }
    Continue(())
}

struct Search<'a> {
    technique: Technique,
    board: &'a Board,
    digits: Candidates,
    usable: Cells,
    lengths: &'a RangeInclusive<usize>,
    budget: u32,
    visit: Visit<'a>,
}

impl Search<'_> {
    /// `sides` are the cells that would hold one digit and those that would hold the other. Every
    /// unit that has a cell of one side needs a cell of the other.
    fn grow(&mut self, sides: [Cells; 2]) -> Flow {
        let cells = sides[0] | sides[1];
        let roof = cells - self.board.pairs();
        let is_hopeless = roof.len() > 2 && (self.board.digits_in(roof) - self.digits).len() > 1;
        if is_hopeless || cells.len() > *self.lengths.end() || self.budget == 0 {
            return Continue(());
        }
        self.budget -= 1;
        let board = self.board;
        for (side, other) in [(0, 1), (1, 0)] {
            let mut units = sides[side].flat_map(|cell| board.units_of(cell));
            if let Some(unit) = units.find(|&unit| (sides[other] & unit).is_empty()) {
                for cell in (self.usable & unit) - cells {
                    if (board.peers(cell) & sides[other]).is_empty() {
                        let mut grown = sides;
                        grown[other] |= cell;
                        self.grow(grown)?;
                    }
                }
                return Continue(());
            }
        }
        if self.lengths.contains(&cells.len()) {
            self.consider(cells)?;
        }
        Continue(())
    }

    fn consider(&mut self, cells: Cells) -> Flow {
        let rating = Rating(match cells.len() {
            4 => 45,
            6 => 46,
            8 => 47,
            _ => 50,
        });
        let pattern = Deadly {
            cells,
            pair: Some(self.digits),
            extras: self.board.list(cells, Candidates::ALL - self.digits),
        };
        deadly::conclude(
            self.technique,
            rating,
            self.board,
            &pattern,
            &mut |mut step| {
                step.rating = step.rating.min(Rating(50));
                (self.visit)(step)
            },
        )
    }
}

#[cfg(test)]
mod tests {
    use super::{super::sketch::*, Technique::*};
    use crate::{
        Cells,
        solver::{Escape, Proof, Step},
    };

    fn way_out(step: &Step) -> (Escape, Cells) {
        let Proof::Deadly(pattern, escape) = &step.proof else {
            panic!("{step:?}")
        };
        (*escape, pattern.cells)
    }

    #[test]
    fn a_lone_corner_with_extras_loses_the_pair() {
        let step = removes(UniqueRectangle, &board("11:12 12:12 41:12"), "42:1 42:2");
        assert_eq!(way_out(&step), (Escape::OneCell, cells("11 12 41 42")));
    }

    #[test]
    fn a_rectangle_in_four_boxes_is_not_deadly() {
        assert!(finds_nothing(UniqueRectangle, &board("11:12 15:12 51:12")));
    }

    #[test]
    fn one_extra_digit_leaves_the_cells_that_see_it_all() {
        let board = board("11:12 14:12 21:123 24:123");
        let step = removes(
            UniqueRectangle,
            &board,
            "22:3 23:3 25:3 26:3 27:3 28:3 29:3",
        );
        assert_eq!(way_out(&step).0, Escape::OneDigit(digit(3)));
    }

    #[test]
    fn the_extras_can_complete_a_naked_pair() {
        let board =
            board("11:12 14:12 21:123 24:124 29:34 22:56789 23:56789 25:56789 26:56789 27:156789");
        let step = removes(UniqueRectangle, &board, "28:3 28:4");
        assert_eq!(step.rating.tenths(), 46);
    }

    #[test]
    fn a_digit_locked_in_the_roof_removes_the_other() {
        let mut board = board("11:12 14:12");
        (row(1).cells() - cells("21 24")).for_each(|cell| board.remove(cell.with(digit(1))));
        let step = removes(UniqueRectangle, &board, "21:2 24:2");
        assert_eq!(way_out(&step).0, Escape::Locked(row(1), digit(1)));
    }

    #[test]
    fn a_loop_of_six_works_like_a_rectangle() {
        let step = removes(
            UniqueLoop,
            &board("11:12 12:12 42:12 43:12 73:12"),
            "71:1 71:2",
        );
        assert_eq!((way_out(&step).1.len(), step.rating.tenths()), (6, 46));
    }
}
