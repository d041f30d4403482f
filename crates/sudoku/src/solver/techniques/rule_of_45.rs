//! The rule of 45: a unit adds up to 45. The cages that lie within it leave the total of its other
//! cells, and those that cover it give the total of the cells that stick out. So do several units.

use std::ops::ControlFlow::Continue;

use super::{
    cages,
    found::{Flow, Visit},
};
use crate::{
    Cage, Cells, Rating, Technique, Unit,
    solver::{Board, Source, Step, Sum},
};

/// The most rows or columns that are added up together.
const MOST_LINES: usize = 4;
/// The most cells that are left over. Each beyond two adds to the rating.
const MOST_CELLS: usize = 5;

pub fn one_cell(technique: Technique, board: &Board, visit: Visit) -> Flow {
    let widths = match technique {
        Technique::RuleOf45 => 1..=1,
        _ => 2..=MOST_LINES,
    };
    for width in widths {
        for sum in leftovers(board, width, 1, 1) {
            cages::place(technique, board, sum, visit)?;
        }
    }
    Continue(())
}

pub fn several_cells(board: &Board, visit: Visit) -> Flow {
    let technique = Technique::RuleOf45Cells;
    let sums: Vec<_> = (1..=MOST_LINES)
        .flat_map(|width| leftovers(board, width, 2, MOST_CELLS))
        .collect();
    for count in 2..=MOST_CELLS {
        let rating = Rating(technique.rating().0 + 2 * (count as u8 - 2));
        let visit: Visit = &mut |step| visit(Step { rating, ..step });
        for sum in sums.iter().filter(|sum| sum.cells.len() == count) {
            let is_distinct = sum.is_distinct(board);
            if is_distinct {
                cages::keep_only(technique, board, sum, sum.fit(board).digits, visit)?;
            }
            cages::leave_a_rest(technique, board, sum, visit)?;
            if is_distinct {
                cages::point(technique, board, sum, visit)?;
            }
        }
    }
    Continue(())
}

/// The totals that `width` neighbouring units leave to so many empty cells.
fn leftovers(board: &Board, width: usize, fewest: usize, most: usize) -> Vec<Sum> {
    let (geometry, mut sums) = (board.geometry(), Vec::new());
    let mut consider = |units: &[Unit]| {
        let area = Cells::union(units.iter().copied());
        let [within, covering] = cages_of(board, area);
        for (cages, cells) in [(within, area - within), (covering, covering - area)] {
            let cells = cells & board.open();
            if (fewest..=most).contains(&cells.len()) && !cages.is_empty() {
                let total = covered(board, area, cages).abs_diff(45 * width as u16) as u8;
                let units = units.to_vec();
                let source = Source::Units { units, cages };
                sums.push(Sum {
                    cells,
                    total,
                    source,
                });
            }
        }
    };
    let boxes = geometry.boxes();
    for (index, &first) in boxes.iter().enumerate() {
        match width {
            1 => consider(&[first]),
            2 => (boxes[index + 1..].iter())
                .filter(|&&second| !(first.cells().grown() & second).is_empty())
                .for_each(|&second| consider(&[first, second])),
            _ => {}
        }
    }
    (geometry
        .rows()
        .windows(width)
        .chain(geometry.columns().windows(width)))
    .for_each(consider);
    sums
}

/// The cells of the cages whose empty cells all lie in an area, and of those that have any there.
fn cages_of(board: &Board, area: Cells) -> [Cells; 2] {
    let (mut within, mut covering) = (Cells::NONE, Cells::NONE);
    for &Cage { cells, .. } in board.geometry().cages() {
        let open = cells & board.open();
        if cells.within(area) || !(open & area).is_empty() {
            covering |= cells;
            if open.within(area) {
                within |= cells;
            }
        }
    }
    [within, covering]
}

/// The cages' sums, with the digits of the area that they miss, and without their digits outside it.
fn covered(board: &Board, area: Cells, cages: Cells) -> u16 {
    let chosen = (board.geometry().cages().iter()).filter(|cage| cage.cells.within(cages));
    let sums: u16 = chosen.map(|cage| u16::from(cage.sum)).sum();
    (sums + board.grid().total(area - cages)).saturating_sub(board.grid().total(cages - area))
}
