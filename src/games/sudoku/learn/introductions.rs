//! What a lesson says before its example: the idea of a technique, and how to spot it.

use midend::{Drill, Frame};
use sudoku::{
    Sudoku, Technique,
    app::{
        Mark,
        teaching::{Exercise, Sentence},
    },
    methods::Method,
};

use crate::platform::text::{Text, text};

/// The idea is told over the example's whole pattern, and how to spot it over the bare board.
pub fn frames(example: &Drill<Sudoku>) -> Vec<Frame<Sudoku>> {
    let (Exercise::Technique(technique), Some(last)) = (example.key, example.answer.frames.last())
    else {
        return Vec::new();
    };
    let tell = |text: Text, marks: &[Mark]| -> Vec<_> {
        let frame = |words: &str| {
            Frame::new(
                Sentence::Prose(words.trim().to_owned()).into(),
                marks.to_vec(),
            )
        };
        text.get().split_inclusive(". ").map(frame).collect()
    };
    let (idea, how_to_spot) = texts(technique);
    [tell(idea, &last.marks), tell(how_to_spot, &[])].concat()
}

fn texts(technique: Method) -> (Text, Text) {
    macro_rules! both {
        ($key:ident) => {
            (text!(sudoku.lesson.$key), text!(sudoku.spot.$key))
        };
    }
    use {Method::*, Technique::*};
    match technique {
        Graded(LastCell) => both!(last_cell),
        Graded(HiddenSingleInBox) => both!(hidden_single_in_box),
        Graded(HiddenSingleInLine) => both!(hidden_single_in_line),
        Graded(NakedSingle) => both!(naked_single),
        Graded(DirectPointing) => both!(direct_pointing),
        Graded(DirectClaiming) => both!(direct_claiming),
        Graded(DirectHiddenPair) => both!(direct_hidden_pair),
        Graded(DirectHiddenTriple) => both!(direct_hidden_triple),
        Graded(Pointing) => both!(pointing),
        Graded(Claiming) => both!(claiming),
        Graded(NakedPair) => both!(naked_pair),
        Graded(HiddenPair) => both!(hidden_pair),
        Graded(NakedTriple) => both!(naked_triple),
        Graded(HiddenTriple) => both!(hidden_triple),
        Graded(NakedQuad) => both!(naked_quad),
        Graded(HiddenQuad) => both!(hidden_quad),
        Graded(XWing) => both!(x_wing),
        Graded(Swordfish) => both!(swordfish),
        Graded(Jellyfish) => both!(jellyfish),
        Graded(Skyscraper) => both!(skyscraper),
        Graded(TwoStringKite) => both!(two_string_kite),
        Graded(TurbotFish) => both!(turbot_fish),
        Graded(GroupedTurbotFish) => both!(grouped_turbot_fish),
        Graded(XyWing) => both!(xy_wing),
        Graded(XyzWing) => both!(xyz_wing),
        Graded(WxyzWing) => both!(wxyz_wing),
        Graded(UniqueRectangle) => both!(unique_rectangle),
        Graded(UniqueLoop) => both!(unique_loop),
        Graded(Bug) => both!(bug),
        Graded(XChain) => both!(x_chain),
        Graded(XyChain) => both!(xy_chain),
        Graded(Cycle) => both!(cycle),
        Graded(AlternatingChain) => both!(alternating_chain),
        Graded(CellForcingChains) => both!(cell_forcing_chains),
        Graded(UnitForcingChains) => both!(unit_forcing_chains),
        RemotePair => both!(remote_pair),
        EmptyRectangle => both!(empty_rectangle),
        WWing => both!(w_wing),
        HiddenRectangle => both!(hidden_rectangle),
        AvoidableRectangle => both!(avoidable_rectangle),
        FinnedXWing => both!(finned_x_wing),
        FinnedSwordfish => both!(finned_swordfish),
        FinnedJellyfish => both!(finned_jellyfish),
        SimpleColouring => both!(simple_colouring),
        MultiColouring => both!(multi_colouring),
        SueDeCoq => both!(sue_de_coq),
        GroupedChain => both!(grouped_chain),
        AlsXz => both!(als_xz),
        AlsXyWing => both!(als_xy_wing),
        AlsChain => both!(als_chain),
        DeathBlossom => both!(death_blossom),
        Nishio => both!(nishio),
        DynamicForcingChains => both!(dynamic_forcing_chains),
    }
}
