//! A cell with one digit left, or a digit with one cell left.

use std::ops::ControlFlow::Continue;

use super::found::{Flow, Visit};
use crate::{
    Candidate, Candidates, Cells, Digit, Technique, Unit,
    solver::{Board, Pattern, Step},
};

/// Places every hidden single in a box, and those that follow, without building their steps.
pub fn sweep_boxes(board: &mut Board) {
    let mut before = Cells::NONE;
    while before != board.open() {
        before = board.open();
        for index in 0..board.geometry().boxes().len() {
            let square = board.geometry().boxes()[index];
            while let Some(digit) = with_one_place(board, square).next()
                && let Some(at) = first_place(board, square, digit)
            {
                board.place(at);
            }
        }
    }
}

pub fn last_cell(board: &Board, visit: Visit) -> Flow {
    for unit in board.units() {
        if let Some(cell) = (board.open() & unit).single()
            && let Some(digit) = board.candidates(cell).single()
        {
            let at = cell.with(digit);
            visit(Step::placing(
                Technique::LastCell,
                at,
                Pattern::LastCell { unit, at },
            ))?;
        }
    }
    Continue(())
}

pub fn hidden(technique: Technique, board: &Board, units: &[Unit], visit: Visit) -> Flow {
    for &unit in units {
        for at in with_one_place(board, unit).filter_map(|digit| first_place(board, unit, digit)) {
            visit(Step::placing(
                technique,
                at,
                Pattern::HiddenSingle { unit, at },
            ))?;
        }
    }
    Continue(())
}

pub fn naked(board: &Board, visit: Visit) -> Flow {
    for cell in board.open() {
        if let Some(digit) = board.candidates(cell).single() {
            let at = cell.with(digit);
            visit(Step::placing(
                Technique::NakedSingle,
                at,
                Pattern::NakedSingle { at },
            ))?;
        }
    }
    Continue(())
}

/// The digits that fit in exactly one cell of a unit.
fn with_one_place(board: &Board, unit: Unit) -> Candidates {
    let (mut once, mut twice) = (Candidates::NONE, Candidates::NONE);
    for cell in board.open() & unit {
        twice |= once & board.candidates(cell);
        once |= board.candidates(cell);
    }
    once - twice
}

fn first_place(board: &Board, unit: Unit, digit: Digit) -> Option<Candidate> {
    Some((board.places(digit) & unit).next()?.with(digit))
}

#[cfg(test)]
mod tests {
    use super::{super::sketch::*, *};

    #[test]
    fn the_last_cell_of_a_row_takes_the_missing_digit() {
        let grid = format!("{:.<81}", "1234.6789").parse().unwrap();
        let step = removes(
            Technique::LastCell,
            &Board::new(&Default::default(), &grid),
            "",
        );
        assert_eq!(
            (text(step.place), area(&step)),
            ("15:5".into(), row(0).cells())
        );
    }

    #[test]
    fn a_hidden_single_is_found_in_its_own_kind_of_unit() {
        let board = confined(&[(7, column(3), "54")]);
        assert!(finds_nothing(Technique::HiddenSingleInBox, &board));
        let step = removes(Technique::HiddenSingleInLine, &board, "");
        assert_eq!(text(step.place), "54:7");
        let board = confined(&[(7, square(4), "54")]);
        assert_eq!(
            area(&removes(Technique::HiddenSingleInBox, &board, "")),
            square(4).cells()
        );
    }

    #[test]
    fn a_naked_single_has_one_candidate() {
        let step = removes(Technique::NakedSingle, &board("11:12 23:4"), "");
        assert_eq!(text(step.place), "23:4");
        assert!(finds_nothing(Technique::NakedSingle, &board("11:12")));
    }
}
