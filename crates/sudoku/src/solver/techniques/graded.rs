//! The searches of the techniques that grade. The generator calls no others, so the dealer's download
//! has only these.

use std::ops::ControlFlow::{Break, Continue};

use super::{
    bug, cages, chains, fish, forcing,
    found::{Flow, Visit},
    leftovers, locked, loops, rule_of_45, singles, subsets, turbot, wings,
};
use crate::{
    Technique,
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
    let geometry = board.geometry();
    if !technique.holds_in(geometry.kind()) {
        return Continue(());
    }
    match technique {
        CageLastCell => cages::last_cell(board, visit),
        OneCombination => cages::one_combination(board, visit),
        CageCombinations => cages::combinations_that_fit(board, visit),
        CagePointing => cages::pointing(board, visit),
        RuleOf45 | RuleOf45Wide => rule_of_45::one_cell(technique, board, visit),
        RuleOf45Cells => rule_of_45::several_cells(board, visit),
        HiddenSingleOnDiagonal => singles::hidden(technique, board, geometry.diagonals(), visit),
        Crossover => locked::crossover(board, visit),
        Leftovers => leftovers::search(board, visit),
        LastCell => singles::last_cell(board, visit),
        HiddenSingleInBox => singles::hidden(technique, board, geometry.boxes(), visit),
        HiddenSingleInLine => singles::hidden(technique, board, geometry.lines(), visit),
        NakedSingle => singles::naked(board, visit),
        Pointing | DirectPointing => locked::search(technique, board, geometry.boxes(), visit),
        Claiming | DirectClaiming => {
            let lines = &geometry.units()[geometry.boxes().len()..];
            locked::search(technique, board, lines, visit)
        }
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
