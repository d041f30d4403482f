//! What a lesson says before its example: the idea of a technique, and how to spot it.

use midend::{Drill, Frame};
use play::Value;
use sudoku::{
    Sudoku, Technique, UnitName,
    explain::{Chip, Mark},
    teach::{Exercise, prose},
};

use crate::platform::text::{Text, text};

/// The idea is told over the example's whole pattern, and how to spot it over the bare board.
pub fn frames(example: &Drill<Sudoku>) -> Vec<Frame<Sudoku>> {
    let (Exercise::Technique(technique), Some(last)) = (example.key, example.answer.frames.last())
    else {
        return Vec::new();
    };
    let tell = |text: Text, marks: &[Mark]| -> Vec<_> {
        let frame = |words: &str| Frame::new(prose(words.trim()), marks.to_vec());
        text.get().split_inclusive(". ").map(frame).collect()
    };
    let (idea, how_to_spot) = texts(technique, is_in_columns(example));
    [tell(idea, &last.marks), tell(how_to_spot, &[])].concat()
}

/// Whether an example's first sentence points at columns.
fn is_in_columns(example: &Drill<Sudoku>) -> bool {
    let first = example.answer.frames.first();
    matches!(first.and_then(|frame| frame.sentence.get("units")),
        Some(Value::Chip(Chip::Units(units))) if matches!(units[0].name(), UnitName::Column(_)))
}

fn texts(technique: Technique, is_in_columns: bool) -> (Text, Text) {
    macro_rules! both {
        ($key:ident) => {
            (text!(sudoku.lesson.$key), text!(sudoku.spot.$key))
        };
    }
    use Technique::*;
    match technique {
        LastCell => both!(last_cell),
        HiddenSingleInBox => both!(hidden_single_in_box),
        HiddenSingleInLine => both!(hidden_single_in_line),
        NakedSingle => both!(naked_single),
        DirectPointing => both!(direct_pointing),
        DirectClaiming => both!(direct_claiming),
        DirectHiddenPair => both!(direct_hidden_pair),
        DirectHiddenTriple => both!(direct_hidden_triple),
        Pointing => both!(pointing),
        Claiming => both!(claiming),
        NakedPair => both!(naked_pair),
        HiddenPair => both!(hidden_pair),
        NakedTriple => both!(naked_triple),
        HiddenTriple => both!(hidden_triple),
        NakedQuad => both!(naked_quad),
        HiddenQuad => both!(hidden_quad),
        XWing if is_in_columns => (
            text!(sudoku.lesson.x_wing_in_columns),
            text!(sudoku.spot.x_wing),
        ),
        XWing => both!(x_wing),
        Swordfish if is_in_columns => (
            text!(sudoku.lesson.swordfish_in_columns),
            text!(sudoku.spot.swordfish),
        ),
        Swordfish => both!(swordfish),
        Jellyfish if is_in_columns => (
            text!(sudoku.lesson.jellyfish_in_columns),
            text!(sudoku.spot.jellyfish),
        ),
        Jellyfish => both!(jellyfish),
        Skyscraper => both!(skyscraper),
        TwoStringKite => both!(two_string_kite),
        TurbotFish => both!(turbot_fish),
        GroupedTurbotFish => both!(grouped_turbot_fish),
        XyWing => both!(xy_wing),
        XyzWing => both!(xyz_wing),
        WxyzWing => both!(wxyz_wing),
        UniqueRectangle => both!(unique_rectangle),
        UniqueLoop => both!(unique_loop),
        Bug => both!(bug),
        XChain => both!(x_chain),
        XyChain => both!(xy_chain),
        Cycle => both!(cycle),
        AlternatingChain => both!(alternating_chain),
        CellForcingChains => both!(cell_forcing_chains),
        UnitForcingChains => both!(unit_forcing_chains),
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
        CageLastCell => both!(cage_last_cell),
        OneCombination => both!(one_combination),
        CageCombinations => both!(cage_combinations),
        CagePointing => both!(cage_pointing),
        RuleOf45 => both!(rule_of_45),
        RuleOf45Wide => both!(rule_of_45_wide),
        RuleOf45Cells => both!(rule_of_45_cells),
        HiddenSingleOnDiagonal => both!(hidden_single_on_diagonal),
        Crossover => both!(crossover),
        Leftovers => both!(leftovers),
    }
}
