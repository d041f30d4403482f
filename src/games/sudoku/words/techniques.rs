//! The techniques' names.

use sudoku::Technique;

use crate::platform::text::text;

pub fn technique(technique: Technique) -> String {
    use Technique::*;
    let text = match technique {
        LastCell => text!(sudoku.technique.last_cell),
        HiddenSingleInBox => text!(sudoku.technique.hidden_single_in_box),
        HiddenSingleInLine => text!(sudoku.technique.hidden_single_in_line),
        DirectPointing => text!(sudoku.technique.direct_pointing),
        DirectClaiming => text!(sudoku.technique.direct_claiming),
        DirectHiddenPair => text!(sudoku.technique.direct_hidden_pair),
        NakedSingle => text!(sudoku.technique.naked_single),
        DirectHiddenTriple => text!(sudoku.technique.direct_hidden_triple),
        Pointing => text!(sudoku.technique.pointing),
        Claiming => text!(sudoku.technique.claiming),
        NakedPair => text!(sudoku.technique.naked_pair),
        XWing => text!(sudoku.technique.x_wing),
        HiddenPair => text!(sudoku.technique.hidden_pair),
        NakedTriple => text!(sudoku.technique.naked_triple),
        Swordfish => text!(sudoku.technique.swordfish),
        HiddenTriple => text!(sudoku.technique.hidden_triple),
        Skyscraper => text!(sudoku.technique.skyscraper),
        TwoStringKite => text!(sudoku.technique.two_string_kite),
        TurbotFish => text!(sudoku.technique.turbot_fish),
        XyWing => text!(sudoku.technique.xy_wing),
        GroupedTurbotFish => text!(sudoku.technique.grouped_turbot_fish),
        XyzWing => text!(sudoku.technique.xyz_wing),
        UniqueRectangle => text!(sudoku.technique.unique_rectangle),
        UniqueLoop => text!(sudoku.technique.unique_loop),
        NakedQuad => text!(sudoku.technique.naked_quad),
        Jellyfish => text!(sudoku.technique.jellyfish),
        HiddenQuad => text!(sudoku.technique.hidden_quad),
        WxyzWing => text!(sudoku.technique.wxyz_wing),
        Bug => text!(sudoku.technique.bug),
        Cycle => text!(sudoku.technique.cycle),
        XChain => text!(sudoku.technique.x_chain),
        XyChain => text!(sudoku.technique.xy_chain),
        AlternatingChain => text!(sudoku.technique.alternating_chain),
        CellForcingChains => text!(sudoku.technique.cell_forcing_chains),
        UnitForcingChains => text!(sudoku.technique.unit_forcing_chains),
    };
    text.get()
}
