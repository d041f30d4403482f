//! The bivalue universal grave: if every empty cell had two candidates, and every candidate two
//! places in each unit, then the other choice in every cell would be a second solution.

use super::{Continue, Flow, Visit, deadly};
use crate::{Digit, Rating, Step, Technique, Unit, board::Board};

pub fn search(board: &Board, visit: Visit) -> Flow {
    let mut grave = board.clone();
    let mut extras = Vec::new();
    for cell in board.open() - board.pairs() {
        for digit in board.candidates(cell) {
            if cell
                .units()
                .iter()
                .all(|&unit| (board.places(digit) & unit).len() > 2)
            {
                extras.push(cell.with(digit));
                grave.remove(cell.with(digit));
            }
        }
    }
    let is_paired = |digit| {
        Unit::ALL
            .iter()
            .all(|&unit| matches!((grave.places(digit) & unit).len(), 0 | 2))
    };
    if grave.pairs() != board.open() || !Digit::all().all(is_paired) {
        return Continue(());
    }
    let several_cells = (board.open() - board.pairs()).len() > 1;
    let pattern = Step {
        rating: Rating(Technique::Bug.rating().0 + u8::from(several_cells)),
        digits: extras
            .iter()
            .fold(Default::default(), |all, extra| all | extra.digit),
        cells: board.open(),
        marks: extras,
        ..Step::new(Technique::Bug)
    };
    deadly::conclude(board, pattern, visit)
}

#[cfg(test)]
mod tests {
    use play::Game;

    use crate::{Escape, Sudoku, Technique, example};

    #[test]
    fn without_its_extras_every_empty_cell_has_two_candidates() {
        let example = example(Technique::Bug, &mut play::Rng::new(1));
        let (mut game, step) = (Sudoku::start(&example.puzzle), &example.step);
        for action in &example.moves {
            game.play(action).unwrap();
        }
        for cell in step.cells {
            let extras = step.marks.iter().filter(|extra| extra.cell == cell).count();
            assert_eq!(game.candidates(cell).len(), 2 + extras);
        }
        assert_eq!(step.cells.len() + game.grid().filled().len(), 81);
        assert_eq!(
            step.escape == Some(Escape::OneCell),
            step.rating.tenths() == 56
        );
    }
}
