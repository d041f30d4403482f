//! The path, as data. Home shows it, so it must reach no code of the engine's.

use sudoku::Technique;

use crate::{
    frame::{Chapter, Skill},
    learn::BASICS,
    platform::text::text,
    ui::Picture,
};

macro_rules! skill {
    ($technique:expr, $key:ident, $tiles:literal, $tones:literal) => {
        Skill {
            id: $technique.name(),
            name: text!(sudoku.technique.$key),
            picture: Picture {
                tiles: $tiles,
                tones: $tones,
            },
        }
    };
}

#[rustfmt::skip]
pub const CHAPTERS: &[Chapter] = &[
    Chapter { name: text!(learn.basics), skills: &[
        Skill { id: BASICS, name: text!(learn.basics), picture: Picture { tiles: "1234/3412/2143/4321", tones: "..a./..../..../...." } },
    ] },
    Chapter { name: text!(sudoku.chapter.singles), skills: &[
        skill!(Technique::LastCell, last_cell, "123/456/789", ".../.c./..."),
        skill!(Technique::HiddenSingleInBox, hidden_single_in_box, "5×××/ 752/5×××", "exxx/..c./exxx"),
        skill!(Technique::HiddenSingleInLine, hidden_single_in_line, "5  /×5×/  5", "e../xcx/..e"),
        skill!(Technique::NakedSingle, naked_single, " 1 /253/ 4 ", ".e./ece/.e."),
    ] },
    Chapter { name: text!(sudoku.chapter.direct), skills: &[
        skill!(Technique::DirectPointing, direct_pointing, "55××/  5×/  ××", "eexx/..cx/..xx"),
        skill!(Technique::DirectClaiming, direct_claiming, "5534/×××5/××  ", "ee../xxxc/xx.."),
        skill!(Technique::DirectHiddenPair, direct_hidden_pair, "12×/×5×/×××", "eex/xcx/xxx"),
        skill!(Technique::DirectHiddenTriple, direct_hidden_triple, "123/×5×/×××", "eee/xcx/xxx"),
    ] },
    Chapter { name: text!(sudoku.chapter.locked), skills: &[
        skill!(Technique::Pointing, pointing, "55××/    /    ", "eexx/##../##.."),
        skill!(Technique::Claiming, claiming, "55  /××  /××  ", "ee##/xx../xx.."),
    ] },
    Chapter { name: text!(sudoku.chapter.sets), skills: &[
        skill!(Technique::NakedPair, naked_pair, "12×/×××/×××", "aax/xxx/xxx"),
        skill!(Technique::HiddenPair, hidden_pair, "12 /   /   ", "ee./.../..."),
        skill!(Technique::NakedTriple, naked_triple, "123/×××/×××", "aaa/xxx/xxx"),
        skill!(Technique::HiddenTriple, hidden_triple, "123/   /   ", "eee/.../..."),
        skill!(Technique::NakedQuad, naked_quad, "123/4××/×××", "aaa/axx/xxx"),
        skill!(Technique::HiddenQuad, hidden_quad, "123/4  /   ", "eee/e../..."),
    ] },
    Chapter { name: text!(sudoku.chapter.fish), skills: &[
        skill!(Technique::XWing, x_wing, "5 5/× ×/5 5", "a.a/x.x/a.a"),
        skill!(Technique::Swordfish, swordfish, "55 / 55/5 5", "aa./.aa/a.a"),
        skill!(Technique::Jellyfish, jellyfish, "55  / 55 /  55/5  5", "aa../.aa./..aa/a..a"),
    ] },
    Chapter { name: text!(sudoku.chapter.turbots), skills: &[
        skill!(Technique::Skyscraper, skyscraper, "5 ×/× 5/5 5", "a.x/x.a/e.e"),
        skill!(Technique::RemotePair, remote_pair, "12 / 12/×  ", "ae./.ae/x.."),
        skill!(Technique::TwoStringKite, two_string_kite, " 5 5/5   /    /5  ×", ".e.a/e.../..../a..x"),
        skill!(Technique::TurbotFish, turbot_fish, " 5 5/5   /    /×  5", ".e.e/a.../..../x..a"),
        skill!(Technique::EmptyRectangle, empty_rectangle, " 555/5   /5   /×  5", ".eee/a.../a.../x..a"),
    ] },
    Chapter { name: text!(sudoku.chapter.wings), skills: &[
        skill!(Technique::XyWing, xy_wing, "• X/   /Y ×", "a.e/.../e.x"),
        skill!(Technique::WWing, w_wing, "W ×/5 5/× W", "a.x/e.e/x.a"),
        skill!(Technique::XyzWing, xyz_wing, "Z×X/Y  /   ", "axe/e../..."),
        skill!(Technique::WxyzWing, wxyz_wing, "W×YZ/X   /    ", "exee/a.../...."),
        skill!(Technique::SueDeCoq, sue_de_coq, "12×3/4×  /××  ", "aaxe/ex../xx.."),
    ] },
    Chapter { name: text!(sudoku.chapter.uniqueness), skills: &[
        skill!(Technique::UniqueRectangle, unique_rectangle, "1 2/   /2 ×", "a.a/.../a.x"),
        skill!(Technique::UniqueLoop, unique_loop, "12 / 12/2 ×", "aa./.aa/a.x"),
        skill!(Technique::Bug, bug, "222/232/222", ".../.a./..."),
        skill!(Technique::HiddenRectangle, hidden_rectangle, "1 2/   /2 ×", "a.e/.../e.x"),
        skill!(Technique::AvoidableRectangle, avoidable_rectangle, "1 2/   /2 ×", "c.c/.../c.x"),
    ] },
    Chapter { name: text!(sudoku.chapter.fins), skills: &[
        skill!(Technique::FinnedXWing, finned_x_wing, "5 55/  × /    /5 5 ", "a.ae/..x./..../a.a."),
        skill!(Technique::GroupedTurbotFish, grouped_turbot_fish, "55 5/    /    /× 55", "aa.e/..../..../x.ae"),
        skill!(Technique::FinnedSwordfish, finned_swordfish, "55  / 555/  × /5 5 ", "aa../.aae/..x./a.a."),
        skill!(Technique::FinnedJellyfish, finned_jellyfish, "55  /×55 /5 55/5  5", "aa../xaa./e.aa/a..a"),
    ] },
    Chapter { name: text!(sudoku.chapter.colouring), skills: &[
        skill!(Technique::SimpleColouring, simple_colouring, "55 / 55/× 5", "ae./.ae/x.a"),
        skill!(Technique::MultiColouring, multi_colouring, "5 5/  5/×5 ", "a.e/..c/x#."),
    ] },
    Chapter { name: text!(sudoku.chapter.chains), skills: &[
        skill!(Technique::XChain, x_chain, "55 / 55/× 5", "ae./.ee/x.a"),
        skill!(Technique::XyChain, xy_chain, "12 / 34/× 1", "ae./.ee/x.a"),
        skill!(Technique::Cycle, cycle, "1×2/× ×/4×3", "axa/x.x/axa"),
        skill!(Technique::AlternatingChain, alternating_chain, "11 / 22/× 1", "ae./.ee/x.a"),
        skill!(Technique::GroupedChain, grouped_chain, "555/  2/× 2", "aae/..e/x.a"),
    ] },
    Chapter { name: text!(sudoku.chapter.almost_locked), skills: &[
        skill!(Technique::AlsXz, als_xz, "123/   /×XZ", "aaa/.../xee"),
        skill!(Technique::AlsXyWing, als_xy_wing, "12X/  3/×YZ", "aae/..e/xcc"),
        skill!(Technique::AlsChain, als_chain, "12 / 34/×56", "aa./.ee/xcc"),
        skill!(Technique::DeathBlossom, death_blossom, "×Z /Z•Z/   ", "xe./eae/..."),
    ] },
    Chapter { name: text!(sudoku.chapter.forcing), skills: &[
        skill!(Technique::CellForcingChains, cell_forcing_chains, " 1 /•2×/ 3 ", ".e./aex/.e."),
        skill!(Technique::UnitForcingChains, unit_forcing_chains, "5• /5•×/5• ", "ae./aex/ae."),
        skill!(Technique::Nishio, nishio, "5  / 5 /×××", "a../.e./xxx"),
        skill!(Technique::DynamicForcingChains, dynamic_forcing_chains, "12 /345/  ×", "ae./eee/..x"),
    ] },
    Chapter { name: text!(sudoku.chapter.killer), skills: &[
        skill!(Technique::CageLastCell, cage_last_cell, "43 / 2 /   ", "ee./.c./..."),
        skill!(Technique::OneCombination, one_combination, "3= /1+2/   ", ".../a.a/..."),
        skill!(Technique::CageCombinations, cage_combinations, "1+6/2+5/×+×", "a.a/a.a/x.x"),
        skill!(Technique::CagePointing, cage_pointing, "99××/    /    ", "eexx/..../...."),
        skill!(Technique::RuleOf45, rule_of_45, "45 /   /  7", "aaa/aaa/aac"),
        skill!(Technique::RuleOf45Wide, rule_of_45_wide, "90  /    /  7 ", "aaaa/aaaa/..c."),
        skill!(Technique::RuleOf45Cells, rule_of_45_cells, "45 /  1/  2", "aaa/aae/aae"),
    ] },
    Chapter { name: text!(sudoku.chapter.x), skills: &[
        skill!(Technique::HiddenSingleOnDiagonal, hidden_single_on_diagonal, "×  / 5 /  ×", "x../.c./..x"),
        skill!(Technique::Crossover, crossover, "5 ×/   /  5", "a.x/.#./..a"),
    ] },
    Chapter { name: text!(sudoku.chapter.jigsaw), skills: &[
        skill!(Technique::Leftovers, leftovers, "   /  7/7  ", "aaa/aae/c.."),
    ] },
];

#[cfg(test)]
mod tests {
    use sudoku::teach;

    use super::*;

    #[test]
    fn after_the_rules_come_the_chapters_of_the_engine() {
        assert_eq!(CHAPTERS.len(), 1 + teach::CHAPTERS.len());
        for (shown, taught) in CHAPTERS[1..].iter().zip(teach::CHAPTERS) {
            let ids = shown.skills.iter().map(|skill| skill.id);
            assert!(
                ids.eq(taught.techniques().map(Technique::name)),
                "{}",
                taught.name
            );
        }
    }
}
