//! The simplest thing to do next.

use midend::Explanation;
use play::say;
use serde::{Deserialize, Serialize};

use super::{
    Ink, Topic,
    steps::{self, frame},
};
use crate::{
    Cells, Crowns, Move, Puzzle, Unit,
    solver::{self, board::Board},
};

/// All that a hint may know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    puzzle: String,
    crowns: Cells,
    crosses: Cells,
    crosses_automatically: bool,
}

impl Position {
    /// Where the board shows the crosses that follow from a crown, a hint adds none of them.
    pub fn of(game: &Crowns, crosses_automatically: bool) -> Self {
        Self {
            puzzle: game.puzzle().to_string(),
            crowns: game.crowns(),
            crosses: game.crosses(),
            crosses_automatically,
        }
    }
}

/// The board that these marks give, leaving out any that are wrong.
pub fn board_of(puzzle: &Puzzle, crowns: Cells, crosses: Cells) -> Board<'_> {
    let right = (crowns & puzzle.solution).iter();
    let mut board = right.fold(Board::new(&puzzle.regions), Board::with_crown);
    board.open -= crosses - puzzle.solution;
    board
}

pub fn hint(position: &Position) -> Option<Explanation<Crowns>> {
    let puzzle: Puzzle = position.puzzle.parse().ok()?;
    if let Some(mistake) = mistake(&puzzle, position) {
        return Some(mistake);
    }
    let board = board_of(&puzzle, position.crowns, position.crosses);
    if board.is_solved() {
        return None;
    }
    // The other techniques take a crown's crosses as read, so they must be on the board.
    let unmarked = puzzle.regions.all() - position.crosses;
    let reach = (position.crowns.iter())
        .map(|crown| steps::crown_reach(&puzzle.regions, crown, unmarked))
        .find(|step| !position.crosses_automatically && !step.remove.is_empty());
    let Some(mut step) = reach.or_else(|| solver::simplest(&board)) else {
        return reveal(&board, puzzle.solution);
    };
    if position.crosses_automatically && step.place.is_some() {
        step.remove = Cells::NONE;
    }
    steps::step(&board, &step)
}

fn mistake(puzzle: &Puzzle, position: &Position) -> Option<Explanation<Crowns>> {
    let (crowns, crosses) = (
        position.crowns - puzzle.solution,
        position.crosses & puzzle.solution,
    );
    let mut frames = vec![frame(say!(why.something_wrong), [])];
    match crowns.first() {
        Some(cell) => {
            let board = board_of(puzzle, position.crowns, position.crosses);
            frames.extend(steps::against_crown(&board, position.crowns, cell));
        }
        None => {
            let cell = Ink::Wrong.on(crosses.first()?);
            frames.push(frame(say!(why.wrong_cross, cell), [cell]));
        }
    }
    Some(steps::mistake(
        frames,
        vec![Move::Rewind, Move::Mend(crowns | crosses)],
    ))
}

/// Only an imported puzzle can be beyond the techniques.
fn reveal(board: &Board, solution: Cells) -> Option<Explanation<Crowns>> {
    let unit: Unit = board.waiting.min_by_key(|&unit| board.places(unit).len())?;
    let cell = (board.places(unit) & solution).first()?;
    let (focus, crown) = (
        Ink::Focus.on(board.regions.cells(unit)),
        Ink::Crown.on(cell),
    );
    Some(Explanation {
        topic: Topic::Beyond,
        frames: vec![
            frame(say!(why.look, place = unit), [focus]),
            frame(say!(why.reveal, cell = crown), [focus, crown]),
        ],
        offers: vec![Move::Hint {
            crown: Some(cell),
            crosses: Cells::NONE,
        }],
    })
}
