//! Setting up a position as a drill.

use midend::{Deal, Drill, Frame};
use play::{Game, Rng};

use super::{Exercise, Sentence, positions};
use crate::{
    Candidates, Cells, Move, Puzzle, Step, Sudoku, Technique, app::explain_step, board::Board,
    logic, techniques,
};

/// Whether a drill of this technique asks for a digit. The others ask to strike out a candidate.
pub fn is_answered_with_a_digit(technique: Technique) -> bool {
    technique.rating() < Technique::Pointing.rating()
}

/// Every digit of a fresh drill is a clue, so that none can be erased.
pub fn fresh(technique: Technique, rng: &mut Rng) -> Option<Drill<Sudoku>> {
    let positions::Stuck {
        solution,
        board,
        step,
    } = positions::needing(technique, rng)?;
    let givens = Cells::ALL - board.open();
    let grade = logic::grade(&solution.only(givens), logic::NO_CEILING);
    Some(on_board(
        &Puzzle {
            solution,
            givens,
            grade,
        },
        &board,
        &step,
    ))
}

/// A drill on a step of a board that has no mistake. The notes are filled in if the step needs them.
pub fn on_board(puzzle: &Puzzle, board: &Board, step: &Step) -> Drill<Sudoku> {
    let (technique, grid) = (
        step.technique,
        puzzle.solution.only(Cells::ALL - board.open()),
    );
    let put = |cell| {
        Some(Move::Put {
            cell,
            digit: grid.get(cell)?,
            tidy: true,
        })
    };
    let mut moves: Vec<_> = (grid.filled() - puzzle.givens).filter_map(put).collect();
    let plain = Board::new(&grid);
    if step.place.is_none() || !techniques::find_all(technique, &plain).contains(step) {
        moves.push(Move::FillNotes);
        let mut struck = plain.list(plain.open(), Candidates::ALL);
        struck.retain(|at| !board.candidates(at.cell).contains(at.digit));
        moves.extend((!struck.is_empty()).then_some(Move::RuleOut(struck)));
    }
    Drill {
        deal: Deal::new(puzzle, puzzle.level() as u8).with_moves(&moves),
        task: Frame::new(Sentence::Find { technique }.into(), Vec::new()),
        answer: explain_step(step, &replay(puzzle, &moves).position(), true),
        key: Exercise::Technique(technique),
    }
}

/// A refused move changes nothing, and is passed over.
pub fn replay(puzzle: &Puzzle, moves: &[Move]) -> Sudoku {
    let mut game = Sudoku::start(puzzle);
    for action in moves {
        let _ = game.play(action);
    }
    game
}
