//! The techniques, a family to a file.

mod almost_locked;
mod bug;
mod cages;
mod chains;
mod colouring;
mod deadly;
mod dynamic;
mod finned;
mod fish;
mod forcing;
mod found;
pub mod graded;
mod grouped;
mod implications;
mod leftovers;
mod locked;
mod loops;
mod pairs;
mod rectangles;
mod rule_of_45;
mod singles;
#[cfg(test)]
mod sketch;
mod subsets;
mod sue_de_coq;
mod turbot;
mod wings;

pub use cages::sweep_cages;
use found::Found;
pub use singles::sweep_boxes;

use crate::{
    Technique,
    solver::{Pencilmarks, Step},
};

/// Every step of a technique, the simplest first, and one for each conclusion. Of the chains between
/// two candidates it considers only a shortest.
pub fn find_all(technique: Technique, marks: &Pencilmarks) -> Vec<Step> {
    use Technique::*;
    let (board, mut results) = (&marks.board, Found::new(technique));
    if !technique.holds_in(board.geometry().kind()) {
        return Vec::new();
    }
    let found = &mut results;
    for step in graded::find_all(technique, board) {
        found.keep(step);
    }
    match technique {
        LastCell
        | HiddenSingleInBox
        | HiddenSingleInLine
        | DirectPointing
        | DirectClaiming
        | DirectHiddenPair
        | NakedSingle
        | DirectHiddenTriple
        | Pointing
        | Claiming
        | NakedPair
        | XWing
        | HiddenPair
        | NakedTriple
        | Swordfish
        | HiddenTriple
        | Skyscraper
        | TwoStringKite
        | TurbotFish
        | XyWing
        | GroupedTurbotFish
        | XyzWing
        | UniqueLoop
        | NakedQuad
        | Jellyfish
        | HiddenQuad
        | WxyzWing
        | Bug
        | Cycle
        | XChain
        | XyChain
        | AlternatingChain
        | CellForcingChains
        | UnitForcingChains
        | CageLastCell
        | OneCombination
        | CageCombinations
        | CagePointing
        | RuleOf45
        | RuleOf45Wide
        | RuleOf45Cells
        | HiddenSingleOnDiagonal
        | Crossover
        | Leftovers => {}
        UniqueRectangle => rectangles::unique(board, found),
        RemotePair => pairs::remote(board, found),
        WWing => pairs::w_wing(board, found),
        EmptyRectangle => grouped::empty_rectangle(board, found),
        HiddenRectangle => rectangles::hidden(board, found),
        AvoidableRectangle => rectangles::avoidable(marks, found),
        FinnedXWing => finned::search(board, 2, found),
        FinnedSwordfish => finned::search(board, 3, found),
        FinnedJellyfish => finned::search(board, 4, found),
        SimpleColouring => colouring::simple(board, found),
        MultiColouring => colouring::multiple(board, found),
        SueDeCoq => sue_de_coq::search(board, found),
        GroupedChain => grouped::chains(board, found),
        AlsXz => almost_locked::xz(board, found),
        AlsXyWing => almost_locked::xy_wing(board, found),
        AlsChain => almost_locked::chains(board, found),
        DeathBlossom => almost_locked::death_blossom(board, found),
        Nishio => dynamic::nishio(board, found),
        DynamicForcingChains => dynamic::forcing_chains(board, found),
    }
    results.sorted()
}

/// The simplest step of a technique.
pub fn find(technique: Technique, marks: &Pencilmarks) -> Option<Step> {
    // Hints know more kinds of rectangle than grades do.
    if technique.is_graded() && technique != Technique::UniqueRectangle {
        return graded::find(technique, &marks.board);
    }
    find_all(technique, marks).into_iter().next()
}
