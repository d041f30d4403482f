//! Trying a crown, and following it until some unit has no place left.

use super::{Level, Step, Technique, board::Board, direct};
use crate::{Cell, Unit};

/// What may follow from the crown that is tried.
#[derive(Clone, Copy)]
pub enum Links {
    /// Only further crowns, each in a unit's last cell.
    Crowns,
    /// Every direct technique. Only imported puzzles need this.
    Any,
}

/// The dead end with the shortest chain.
pub fn shortest(board: &Board, links: Links) -> Option<Step> {
    let dead_ends = board
        .open
        .iter()
        .filter_map(|cell| from(board, cell, links));
    dead_ends.min_by_key(|step| step.chain.len())
}

/// The dead end that a crown in this cell leads to, if it does.
pub fn from(board: &Board, cell: Cell, links: Links) -> Option<Step> {
    let start = board.with_crown(cell);
    let (mut now, mut chain) = (start, Vec::new());
    let starved = loop {
        if let Some(unit) = now.starved() {
            break unit;
        }
        let link = match links {
            Links::Crowns => direct::last_cells(&now).next(),
            Links::Any => direct::simplest(&now, Level::Hard),
        }?;
        link.apply(&mut now);
        chain.push(link);
    };
    // Links were taken as they came, and many have no part in the end.
    for index in (0..chain.len()).rev() {
        let others = chain[..index].iter().chain(&chain[index + 1..]);
        if starves(start, others, starved) {
            chain.remove(index);
        }
    }
    Some(Step {
        chain,
        ..Step::new(Technique::DeadEnd, starved.into(), cell.into(), cell.into())
    })
}

/// Whether each link holds in its turn, and they leave `unit` with no place.
fn starves<'a>(mut board: Board, chain: impl Iterator<Item = &'a Step>, unit: Unit) -> bool {
    for link in chain {
        if !link.holds(&board) {
            return false;
        }
        link.apply(&mut board);
    }
    board.places(unit).is_empty()
}
