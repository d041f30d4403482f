//! A cell with one digit left, or a digit with one cell left.

use crate::{Candidate, Candidates, Cells, Digit, Step, Technique, Unit, board::Board};

/// Places every hidden single in a box, and those that follow, without building their steps.
pub fn sweep_boxes(board: &mut Board) {
    let mut before = Cells::NONE;
    while before != board.open() {
        before = board.open();
        for square in Unit::BOXES.chunks(1) {
            while let Some((_, at)) = only_place(board, square) {
                board.place(at);
            }
        }
    }
}

pub fn last_cell(board: &Board) -> Option<Step> {
    only_cell(board).map(|(unit, at)| placing(Technique::LastCell, vec![unit], at))
}

pub fn hidden(technique: Technique, board: &Board, units: &[Unit]) -> Option<Step> {
    only_place(board, units).map(|(unit, at)| placing(technique, vec![unit], at))
}

pub fn naked(board: &Board) -> Option<Step> {
    let at = board
        .open()
        .find_map(|cell| Some(cell.with(board.candidates(cell).single()?)))?;
    Some(placing(
        Technique::NakedSingle,
        at.cell.units().to_vec(),
        at,
    ))
}

fn only_cell(board: &Board) -> Option<(Unit, Candidate)> {
    Unit::ALL.iter().find_map(|&unit| {
        let cell = (board.open() & unit).single()?;
        Some((unit, cell.with(board.candidates(cell).single()?)))
    })
}

fn only_place(board: &Board, units: &[Unit]) -> Option<(Unit, Candidate)> {
    units.iter().find_map(|&unit| {
        let (mut once, mut twice) = (Candidates::NONE, Candidates::NONE);
        for cell in board.open() & unit {
            twice |= once & board.candidates(cell);
            once |= board.candidates(cell);
        }
        let digit: Digit = (once - twice).next()?;
        Some((unit, (board.places(digit) & unit).next()?.with(digit)))
    })
}

fn placing(technique: Technique, units: Vec<Unit>, at: Candidate) -> Step {
    Step {
        digits: at.digit.into(),
        units,
        cells: at.cell.into(),
        place: Some(at),
        ..Step::new(technique)
    }
}

#[cfg(test)]
mod tests {
    use super::{super::sketch::*, *};

    #[test]
    fn the_last_cell_of_a_row_takes_the_missing_digit() {
        let grid = format!("{:.<81}", "1234.6789").parse().unwrap();
        let step = last_cell(&Board::new(&grid)).unwrap();
        assert_eq!(
            (text(step.place), step.units),
            ("15:5".into(), vec![Unit::Row(0)])
        );
    }

    #[test]
    fn a_hidden_single_is_found_in_its_own_kind_of_unit() {
        let board = confined(&[(7, Unit::Column(3), "54")]);
        assert!(finds_nothing(Technique::HiddenSingleInBox, &board));
        let step = removes(Technique::HiddenSingleInLine, &board, "");
        assert_eq!(text(step.place), "54:7");
        let board = confined(&[(7, Unit::Box(4), "54")]);
        assert_eq!(
            removes(Technique::HiddenSingleInBox, &board, "").units,
            [Unit::Box(4)]
        );
    }

    #[test]
    fn a_naked_single_has_one_candidate() {
        assert_eq!(text(naked(&board("11:12 23:4")).unwrap().place), "23:4");
        assert_eq!(naked(&board("11:12")), None);
    }
}
