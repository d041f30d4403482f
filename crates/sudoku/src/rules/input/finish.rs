//! Finishing a puzzle of which only singles remain.

use play::Game;

use crate::{Candidates, Cell, Digit, Move, Sudoku, Unit};

/// A puzzle that was singles from its start is the player's until this few cells are left. A small
/// grid has fewer.
const LAST_FEW: usize = 9;

/// While a mistake stands, the offer stays as it was before it. Its going would check every move
/// for free.
pub fn offers_finish(game: &Sudoku) -> bool {
    if game.mistake().is_none() {
        return finishing_move(game).is_some();
    }
    let mut sound = game.clone();
    sound.play(&Move::Rewind).is_ok() && finishing_move(&sound).is_some()
}

/// The move that finishes a game, if singles alone do and the puzzle's real work is done.
pub fn finishing_move(game: &Sudoku) -> Option<Move> {
    if game.mistake().is_some() {
        return None;
    }
    let moves = singles(game)?;
    let last_few = LAST_FEW.min(game.geometry().cells().len() / 9);
    let is_done = moves.len() <= last_few || singles(&Sudoku::start(game.puzzle())).is_none();
    Move::all(moves).filter(|_| is_done && game.has_writing())
}

/// Fills every cell by naked and hidden singles, if they suffice. The page links no solver.
fn singles(game: &Sudoku) -> Option<Vec<Move>> {
    let mut open = game.empty_cells();
    let mut candidates: Vec<_> = Cell::all().map(|cell| game.candidates(cell)).collect();
    let mut moves = Vec::new();
    while !open.is_empty() {
        let before = open;
        for cell in before {
            let Some(digit) = single(game.geometry().units_of(cell), cell, &candidates) else {
                continue;
            };
            // An edited save can hold clues with several solutions.
            if game.puzzle().solution().get(cell) != Some(digit) {
                return None;
            }
            (game.geometry().peers(cell)).for_each(|peer| candidates[peer.index()] -= digit);
            candidates[cell.index()] = Candidates::NONE;
            open -= cell;
            let tidy = true;
            moves.push(Move::Put { cell, digit, tidy });
        }
        if open == before {
            return None;
        }
    }
    Some(moves)
}

fn single(units: &[Unit], cell: Cell, candidates: &[Candidates]) -> Option<Digit> {
    let own = candidates[cell.index()];
    let hidden = |unit: Unit| {
        let others = unit.cells() - cell;
        (others.fold(own, |left, other| left - candidates[other.index()])).single()
    };
    (own.single()).or_else(|| units.iter().copied().find_map(hidden))
}
