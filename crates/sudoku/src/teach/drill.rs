//! Setting up a position as a drill.

use midend::{Deal, Drill, Frame};
use play::{Game, Rng, say};

use super::{exercise::Exercise, positions};
use crate::{
    Candidates, Grade, Move, Puzzle, Sudoku, Technique,
    explain::{Line, explain_step},
    solver::{self, Board, Pencilmarks, Proof, Step, graded},
};

/// Whether a drill of this technique asks for a digit. The others ask to strike out a candidate.
pub fn is_answered_with_a_digit(technique: Technique) -> bool {
    match technique {
        Technique::RuleOf45 | Technique::RuleOf45Wide => true,
        Technique::OneCombination | Technique::CageCombinations => false,
        _ => technique.rating() < Technique::Pointing.rating(),
    }
}

/// Every digit of a fresh drill is a clue, unless its technique turns on those that are not.
pub fn fresh(technique: Technique, rng: &mut Rng) -> Option<Drill<Sudoku>> {
    let positions::Stuck {
        solution,
        marks,
        step,
    } = positions::needing(technique, rng)?;
    let givens = match technique {
        Technique::AvoidableRectangle => marks.clues,
        _ => marks.grid().filled(),
    };
    // A drill ends with its one step, so the rest of the puzzle is not graded.
    let grade = Grade {
        rating: Some(step.rating),
        techniques: 0,
    };
    let puzzle = Puzzle {
        geometry: marks.board.geometry().clone(),
        solution,
        givens,
        grade,
    };
    Some(on_board(&puzzle, &marks.board, &step))
}

pub fn question(position: &Deal) -> Option<Drill<Sudoku>> {
    let game: Sudoku = position.replay()?;
    let marks = Pencilmarks::from(&game.position());
    let step = solver::easiest(&marks)?;
    let task = match is_answered_with_a_digit(step.technique) {
        true => say!(task.any_digit),
        false => say!(task.any_strike),
    };
    Some(Drill {
        task: Frame::new(task, Vec::new()),
        key: Exercise::Unnamed(step.technique),
        ..on_board(game.puzzle(), &marks.board, &step)
    })
}

/// A drill on a step of a board that has no mistake. The notes are filled in if the step needs them.
pub fn on_board(puzzle: &Puzzle, board: &Board, step: &Step) -> Drill<Sudoku> {
    let (technique, grid) = (step.technique, *board.grid());
    let put = |cell| {
        Some(Move::Put {
            cell,
            digit: grid.get(cell)?,
            tidy: true,
        })
    };
    let mut moves: Vec<_> = (grid.filled() - puzzle.givens).filter_map(put).collect();
    let plain = Board::new(&puzzle.geometry, &grid);
    let needs_no_notes = match &step.proof {
        Proof::Pattern(pattern) if step.place.is_some() => {
            let (_, cells, digits) = pattern.parts();
            plain.list(cells, digits) == board.list(cells, digits)
                && graded::find_all(technique, &plain).contains(step)
        }
        Proof::Sum(..) => step.place.is_some(),
        _ => false,
    };
    if !needs_no_notes {
        moves.push(Move::FillNotes);
        let mut struck = plain.list(plain.open(), Candidates::ALL);
        struck.retain(|at| !board.candidates(at.cell).contains(at.digit));
        moves.extend((!struck.is_empty()).then_some(Move::RuleOut(struck)));
    }
    Drill {
        deal: Deal::new(puzzle, puzzle.level_code()).with_moves(&moves),
        task: Frame::new(task(technique), Vec::new()),
        answer: explain_step(step, &replay(puzzle, &moves).position(), true),
        key: Exercise::Technique(technique),
    }
}

fn task(technique: Technique) -> Line {
    match technique {
        Technique::LastCell => say!(task.last_cell),
        Technique::HiddenSingleInBox => say!(task.in_box),
        Technique::HiddenSingleInLine => say!(task.in_line),
        Technique::NakedSingle => say!(task.naked_single),
        Technique::HiddenSingleOnDiagonal => say!(task.on_diagonal),
        Technique::CageLastCell => say!(task.cage_last_cell),
        Technique::OneCombination => say!(task.one_combination),
        Technique::CageCombinations => say!(task.cage_combinations),
        Technique::RuleOf45 => say!(task.rule_of_45),
        Technique::RuleOf45Wide => say!(task.rule_of_45_wide),
        _ if is_answered_with_a_digit(technique) => say!(task.place, technique),
        _ => say!(task.strike, technique),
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
