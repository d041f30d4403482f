//! What a cage's sum says of its own cells, and of those that see them.

use std::ops::ControlFlow::Continue;

use super::found::{Flow, Visit};
use crate::{
    Candidates, Digit, Technique, combinations,
    solver::{Board, Proof, Step, Sum, Upshot},
};

/// Makes every removal of the cages' combinations, without building their steps.
pub fn sweep_cages(board: &mut Board) {
    for index in 0..board.geometry().cages().len() {
        let sum = Sum::of_cage(board, board.geometry().cages()[index]);
        for (cell, usable) in sum.cells.zip(sum.fit(board).by_cell) {
            (board.candidates(cell) - usable).for_each(|digit| board.remove(cell.with(digit)));
        }
    }
}

/// The cages that have so many empty cells, each with what it still needs.
fn cages(board: &Board, fewest: usize, most: usize) -> impl Iterator<Item = Sum> {
    (board.geometry().cages().iter())
        .filter(move |cage| (fewest..=most).contains(&(cage.cells & board.open()).len()))
        .map(|&cage| Sum::of_cage(board, cage))
}

pub fn last_cell(board: &Board, visit: Visit) -> Flow {
    cages(board, 1, 1).try_for_each(|sum| place(Technique::CageLastCell, board, sum, visit))
}

/// A total with one cell is that cell's digit.
pub fn place(technique: Technique, board: &Board, sum: Sum, visit: Visit) -> Flow {
    let cell = sum.cells.first();
    match Digit::new(sum.total).filter(|&digit| board.candidates(cell).contains(digit)) {
        Some(digit) => visit(Step {
            place: Some(cell.with(digit)),
            size: sum.size(),
            ..Step::removing(technique, Vec::new(), Proof::Sum(sum, Upshot::Digit))
        }),
        None => Continue(()),
    }
}

pub fn one_combination(board: &Board, visit: Visit) -> Flow {
    for sum in cages(board, 2, 9) {
        let (first, second) = {
            let mut all = unwritten_combinations(board, &sum);
            (all.next(), all.next())
        };
        if let (Some(only), None) = (first, second) {
            keep_only(Technique::OneCombination, board, &sum, only, visit)?;
        }
    }
    Continue(())
}

/// Digits that no combination can use come first, since they are the easier to see.
pub fn combinations_that_fit(board: &Board, visit: Visit) -> Flow {
    let technique = Technique::CageCombinations;
    for sum in cages(board, 2, 9) {
        if unwritten_combinations(board, &sum).nth(1).is_some() {
            keep_only(technique, board, &sum, sum.fit(board).digits, visit)?;
        }
    }
    cages(board, 2, 9).try_for_each(|sum| leave_a_rest(technique, board, &sum, visit))
}

/// The combinations for a total that repeat no digit of its cage.
fn unwritten_combinations(board: &Board, sum: &Sum) -> impl Iterator<Item = Candidates> + use<> {
    let among = Candidates::ALL - board.grid().digits_in(sum.written());
    combinations(sum.cells.len(), sum.total, among)
}

/// Removes all but the digits that the combinations of distinct cells use.
pub fn keep_only(
    technique: Technique,
    board: &Board,
    sum: &Sum,
    used: Candidates,
    visit: Visit,
) -> Flow {
    if used.is_empty() || (board.digits_in(sum.cells) - used).is_empty() {
        return Continue(());
    }
    let upshot = Upshot::Combinations {
        all: unwritten_combinations(board, sum).collect(),
        fitting: sum.fitting(board),
    };
    let remove = board.list(sum.cells, Candidates::ALL - used);
    visit(Step {
        size: sum.size(),
        ..Step::removing(technique, remove, Proof::Sum(sum.clone(), upshot))
    })
}

/// Removes each digit with which the other cells could not make the rest.
pub fn leave_a_rest(technique: Technique, board: &Board, sum: &Sum, visit: Visit) -> Flow {
    let fit = sum.is_distinct(board).then(|| sum.fit(board));
    let mut remove = Vec::new();
    for (index, cell) in sum.cells.enumerate() {
        let usable =
            (fit.as_ref()).map_or_else(|| sum.usable(board, cell), |fit| fit.by_cell[index]);
        remove.extend(board.list(cell.into(), Candidates::ALL - usable));
    }
    if remove.is_empty() {
        return Continue(());
    }
    visit(Step {
        size: sum.size() + 1,
        ..Step::removing(technique, remove, Proof::Sum(sum.clone(), Upshot::Rest))
    })
}

pub fn pointing(board: &Board, visit: Visit) -> Flow {
    cages(board, 2, 9).try_for_each(|sum| point(Technique::CagePointing, board, &sum, visit))
}

/// A digit that distinct cells cannot do without leaves the cells that see all its places there.
pub fn point(technique: Technique, board: &Board, sum: &Sum, visit: Visit) -> Flow {
    for digit in sum.fit(board).needed {
        let places = board.places(digit);
        let victims = places & board.common_peers(places & sum.cells);
        if !victims.is_empty() {
            let proof = Proof::Sum(sum.clone(), Upshot::Needed(sum.fitting(board)));
            visit(Step {
                size: sum.size() + 2,
                ..Step::removing(technique, board.list(victims, digit.into()), proof)
            })?;
        }
    }
    Continue(())
}
