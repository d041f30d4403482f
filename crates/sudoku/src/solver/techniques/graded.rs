//! The searches of the techniques that grade. The generator calls no others, so the dealer's download
//! has only these.

use std::ops::ControlFlow::{Break, Continue};

use super::{
    bug, chains, fish, forcing,
    found::{Flow, Visit},
    locked, loops, singles, subsets, turbot, wings,
};
use crate::{
    Technique, Unit,
    solver::{Board, Step},
};

/// A step of that technique, if the board has one. Where ratings vary, it is the lowest.
pub fn find(technique: Technique, board: &Board) -> Option<Step> {
    use Technique::*;
    match technique {
        UniqueRectangle | UniqueLoop => {
            let steps = find_all(technique, board).into_iter();
            steps.min_by_key(|step| step.rating)
        }
        Cycle | XChain | XyChain | AlternatingChain => chains::easiest(technique, board),
        CellForcingChains | UnitForcingChains => forcing::shortest(technique, board),
        _ => search(technique, board, &mut Break).break_value(),
    }
}

/// Every step of that technique. Of the chains between two candidates it has only a shortest, and
/// a pattern that can be read from either end may come twice.
pub fn find_all(technique: Technique, board: &Board) -> Vec<Step> {
    let mut steps = Vec::new();
    let _ = search(technique, board, &mut |step| {
        steps.push(step);
        Continue(())
    });
    steps
}

/// Grades and seeded puzzles depend on which step each search finds first.
fn search(technique: Technique, board: &Board, visit: Visit) -> Flow {
    use Technique::*;
    match technique {
        LastCell => singles::last_cell(board, visit),
        HiddenSingleInBox => singles::hidden(technique, board, Unit::BOXES, visit),
        HiddenSingleInLine => singles::hidden(technique, board, Unit::LINES, visit),
        NakedSingle => singles::naked(board, visit),
        Pointing | DirectPointing => locked::search(technique, board, Unit::BOXES, visit),
        Claiming | DirectClaiming => locked::search(technique, board, Unit::LINES, visit),
        NakedPair => subsets::naked(technique, board, 2, visit),
        NakedTriple => subsets::naked(technique, board, 3, visit),
        NakedQuad => subsets::naked(technique, board, 4, visit),
        HiddenPair | DirectHiddenPair => subsets::hidden(technique, board, 2, visit),
        HiddenTriple | DirectHiddenTriple => subsets::hidden(technique, board, 3, visit),
        HiddenQuad => subsets::hidden(technique, board, 4, visit),
        XWing => fish::search(technique, board, 2, visit),
        Swordfish => fish::search(technique, board, 3, visit),
        Jellyfish => fish::search(technique, board, 4, visit),
        Skyscraper | TwoStringKite | TurbotFish | GroupedTurbotFish => {
            turbot::search(technique, board, visit)
        }
        XyWing => wings::pivoted(technique, board, 2, visit),
        XyzWing => wings::pivoted(technique, board, 3, visit),
        WxyzWing => wings::wxyz(board, visit),
        UniqueRectangle => loops::search(technique, board, 4..=4, visit),
        UniqueLoop => loops::search(technique, board, 6..=12, visit),
        Bug => bug::search(board, visit),
        Cycle | XChain | XyChain | AlternatingChain => chains::search(technique, board, visit),
        CellForcingChains | UnitForcingChains => forcing::search(technique, board, visit),
        RemotePair | EmptyRectangle | WWing | HiddenRectangle | AvoidableRectangle
        | FinnedXWing | FinnedSwordfish | FinnedJellyfish | SimpleColouring | MultiColouring
        | SueDeCoq | GroupedChain | AlsXz | AlsXyWing | AlsChain | DeathBlossom | Nishio
        | DynamicForcingChains => Continue(()),
    }
}
