//! The bivalue universal grave: if every empty cell had two candidates, and every candidate two
//! places in each unit, then the other choice in every cell would be a second solution.

use std::ops::ControlFlow::Continue;

use super::{
    deadly,
    found::{Flow, Visit},
};
use crate::{
    Digit, Rating, Technique,
    solver::{Board, Deadly},
};

pub fn search(board: &Board, visit: Visit) -> Flow {
    let mut grave = board.clone();
    let mut extras = Vec::new();
    for cell in board.open() - board.pairs() {
        for digit in board.candidates(cell) {
            if board
                .units_of(cell)
                .all(|unit| (board.places(digit) & unit).len() > 2)
            {
                extras.push(cell.with(digit));
                grave.remove(cell.with(digit));
            }
        }
    }
    let is_paired = |digit| {
        board
            .units()
            .all(|unit| matches!((grave.places(digit) & unit).len(), 0 | 2))
    };
    if grave.pairs() != board.open() || !Digit::all().all(is_paired) {
        return Continue(());
    }
    let several_cells = (board.open() - board.pairs()).len() > 1;
    let rating = Rating(Technique::Bug.rating().0 + u8::from(several_cells));
    let pattern = Deadly {
        cells: board.open(),
        pair: None,
        extras,
    };
    deadly::conclude(Technique::Bug, rating, board, &pattern, visit)
}

#[cfg(test)]
mod tests {
    use play::Game;

    use crate::{
        Sudoku, Technique,
        solver::{Escape, Proof},
        teach::example,
    };

    #[test]
    fn without_its_extras_every_empty_cell_has_two_candidates() {
        let example = example(Technique::Bug, &mut play::Rng::new(1)).unwrap();
        let (mut game, step) = (Sudoku::start(&example.puzzle), &example.step);
        for action in &example.moves {
            game.play(action).unwrap();
        }
        let Proof::Deadly(grave, escape) = &step.proof else {
            panic!("{step:?}")
        };
        for cell in grave.cells {
            let extras = grave
                .extras
                .iter()
                .filter(|extra| extra.cell == cell)
                .count();
            assert_eq!(game.candidates(cell).len(), 2 + extras);
        }
        assert_eq!(grave.cells.len() + game.grid().filled().len(), 81);
        assert_eq!(*escape == Escape::OneCell, step.rating.tenths() == 56);
    }
}
