//! The techniques, a family to a file. Each looks at a board and returns a step as data.

mod bug;
mod chains;
mod deadly;
mod fish;
mod forcing;
mod implications;
mod locked;
mod loops;
mod singles;
#[cfg(test)]
mod sketch;
mod subsets;
mod turbot;
mod wings;

pub(crate) use singles::sweep_boxes;

use crate::{Step, Technique, Unit, board::Board};
use implications::Links;

/// A step of that technique, if the board has one. Where ratings vary, it is the lowest.
pub(crate) fn find(technique: Technique, board: &Board) -> Option<Step> {
    use Technique::*;
    match technique {
        LastCell => singles::last_cell(board),
        HiddenSingleInBox => singles::hidden(technique, board, Unit::BOXES),
        HiddenSingleInLine => singles::hidden(technique, board, Unit::LINES),
        NakedSingle => singles::naked(board),
        Pointing | DirectPointing => locked::find(technique, board, Unit::BOXES),
        Claiming | DirectClaiming => locked::find(technique, board, Unit::LINES),
        NakedPair => subsets::naked(technique, board, 2),
        NakedTriple => subsets::naked(technique, board, 3),
        NakedQuad => subsets::naked(technique, board, 4),
        HiddenPair | DirectHiddenPair => subsets::hidden(technique, board, 2),
        HiddenTriple | DirectHiddenTriple => subsets::hidden(technique, board, 3),
        HiddenQuad => subsets::hidden(technique, board, 4),
        XWing => fish::find(technique, board, 2),
        Swordfish => fish::find(technique, board, 3),
        Jellyfish => fish::find(technique, board, 4),
        Skyscraper | TwoStringKite | TurbotFish | GroupedTurbotFish => {
            turbot::find(technique, board)
        }
        XyWing => wings::pivoted(technique, board, 2),
        XyzWing => wings::pivoted(technique, board, 3),
        WxyzWing => wings::wxyz(board),
        UniqueRectangle => loops::find(technique, board, 4..=4),
        UniqueLoop => loops::find(technique, board, 6..=12),
        Bug => bug::find(board),
        Cycle => chains::cycle(board),
        XChain => chains::open(technique, board, Links::OneDigit),
        XyChain => chains::open(technique, board, Links::Pairs),
        AlternatingChain => chains::open(technique, board, Links::Any),
        CellForcingChains | UnitForcingChains => forcing::find(technique, board),
    }
}
