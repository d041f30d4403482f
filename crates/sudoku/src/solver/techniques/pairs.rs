//! Patterns of cells that have the same two candidates.

use super::found::Found;
use crate::{
    Cell, Cells, Link,
    solver::{Board, Proof},
};

/// Paths tried from one cell. Real grids have a few dozen.
const BUDGET: u32 = 2_000;

/// Remote pair: along a path of such cells the two digits alternate, so a cell that sees an odd one
/// and an even one can have neither.
pub fn remote(board: &Board, found: &mut Found) {
    for start in board.pairs() {
        let usable = twins(board, start);
        extend(board, usable, &mut vec![start], &mut { BUDGET }, found);
    }
}

fn extend(board: &Board, usable: Cells, path: &mut Vec<Cell>, budget: &mut u32, found: &mut Found) {
    let (first, last) = (path[0], path[path.len() - 1]);
    let digits = board.candidates(first);
    if path.len() >= 4 && path.len().is_multiple_of(2) {
        let mut sides = [Cells::NONE; 2];
        for (index, &cell) in path.iter().enumerate() {
            sides[index % 2] |= cell;
        }
        let victims = (board.all_peers(sides[0]) & board.all_peers(sides[1])) - sides[0] - sides[1];
        if !(board.digits_in(victims & board.peers(first) & board.peers(last)) & digits).is_empty()
        {
            let proof = || Proof::RemotePair(path.clone());
            found.add(board.list(victims, digits), path.len(), proof);
        }
    }
    for next in usable & board.peers(last) {
        if *budget > 0 {
            *budget -= 1;
            path.push(next);
            extend(board, usable - next, path, budget, found);
            path.pop();
        }
    }
}

/// W-Wing: two cells have only X and Z, and each sees one of a unit's two places for X. They cannot
/// both be X, so one is Z.
pub fn w_wing(board: &Board, found: &mut Found) {
    for first in board.pairs() {
        for second in twins(board, first) - board.peers(first) {
            for x in board.candidates(first) {
                let z = board.candidates(first) - x;
                for unit in board.units() {
                    let places = board.places(x) & unit;
                    if places.len() == 2
                        && let Some(near) = (places & board.peers(first)).next()
                        && let Some(far) = ((places - near) & board.peers(second)).next()
                    {
                        let link = Link::strong(near.with(x), far.with(x));
                        let remove = board.list(board.peers(first) & board.peers(second), z);
                        let twins = [first, second];
                        found.add(remove, 4, || Proof::WWing { twins, link, unit });
                    }
                }
            }
        }
    }
}

/// The other cells with just the two candidates of this one.
fn twins(board: &Board, cell: Cell) -> Cells {
    let digits = board.candidates(cell);
    digits.fold(board.pairs() - cell, |all, digit| all & board.places(digit))
}
