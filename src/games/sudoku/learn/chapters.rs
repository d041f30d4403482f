//! The path, as data. Home shows it, so it must reach no code of the engine's.

use sudoku::Technique;

use crate::{
    frame::{Chapter, Skill},
    learn::BASICS,
    platform::text::text,
    ui::Picture,
};

macro_rules! skill {
    ($technique:ident, $key:ident, $tiles:literal, $tones:literal) => {
        Skill {
            id: Technique::$technique.name(),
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
        Skill { id: BASICS, name: text!(learn.basics), picture: Picture { tiles: "534/672/198", tones: ".../.a./..." } },
    ] },
    Chapter { name: text!(sudoku.chapter.singles), skills: &[
        skill!(LastCell, last_cell, "123/456/789", ".../.c./..."),
        skill!(HiddenSingleInBox, hidden_single_in_box, "5×××/ 752/5×××", "exxx/..c./exxx"),
        skill!(HiddenSingleInLine, hidden_single_in_line, "5  /×5×/  5", "e../xcx/..e"),
        skill!(NakedSingle, naked_single, " 1 /253/ 4 ", ".e./ece/.e."),
    ] },
    Chapter { name: text!(sudoku.chapter.direct), skills: &[
        skill!(DirectPointing, direct_pointing, "55××/  5×/  ××", "eexx/..cx/..xx"),
        skill!(DirectClaiming, direct_claiming, "5534/×××5/××  ", "ee../xxxc/xx.."),
        skill!(DirectHiddenPair, direct_hidden_pair, "12×/×5×/×××", "eex/xcx/xxx"),
        skill!(DirectHiddenTriple, direct_hidden_triple, "123/×5×/×××", "eee/xcx/xxx"),
    ] },
    Chapter { name: text!(sudoku.chapter.locked), skills: &[
        skill!(Pointing, pointing, "55××/    /    ", "eexx/##../##.."),
        skill!(Claiming, claiming, "55  /××  /××  ", "ee##/xx../xx.."),
    ] },
    Chapter { name: text!(sudoku.chapter.sets), skills: &[
        skill!(NakedPair, naked_pair, "12×/×××/×××", "aax/xxx/xxx"),
        skill!(HiddenPair, hidden_pair, "12 /   /   ", "ee./.../..."),
        skill!(NakedTriple, naked_triple, "123/×××/×××", "aaa/xxx/xxx"),
        skill!(HiddenTriple, hidden_triple, "123/   /   ", "eee/.../..."),
        skill!(NakedQuad, naked_quad, "123/4××/×××", "aaa/axx/xxx"),
        skill!(HiddenQuad, hidden_quad, "123/4  /   ", "eee/e../..."),
    ] },
    Chapter { name: text!(sudoku.chapter.fish), skills: &[
        skill!(XWing, x_wing, "5 5/× ×/5 5", "a.a/x.x/a.a"),
        skill!(Swordfish, swordfish, "55 / 55/5 5", "aa./.aa/a.a"),
        skill!(Jellyfish, jellyfish, "55  / 55 /  55/5  5", "aa../.aa./..aa/a..a"),
    ] },
    Chapter { name: text!(sudoku.chapter.turbots), skills: &[
        skill!(Skyscraper, skyscraper, "5 ×/× 5/5 5", "a.x/x.a/e.e"),
        skill!(TwoStringKite, two_string_kite, " 5 5/5   /    /5  ×", ".e.a/e.../..../a..x"),
        skill!(TurbotFish, turbot_fish, " 5 5/5   /    /×  5", ".e.e/a.../..../x..a"),
        skill!(GroupedTurbotFish, grouped_turbot_fish, " 555/5   /5   /×  5", ".eee/a.../a.../x..a"),
    ] },
    Chapter { name: text!(sudoku.chapter.wings), skills: &[
        skill!(XyWing, xy_wing, "• X/   /Y ×", "a.e/.../e.x"),
        skill!(XyzWing, xyz_wing, "Z×X/Y  /   ", "axe/e../..."),
        skill!(WxyzWing, wxyz_wing, "W×YZ/X   /    ", "exee/a.../...."),
    ] },
    Chapter { name: text!(sudoku.chapter.uniqueness), skills: &[
        skill!(UniqueRectangle, unique_rectangle, "1 2/   /2 ×", "a.a/.../a.x"),
        skill!(UniqueLoop, unique_loop, "12 / 12/2 ×", "aa./.aa/a.x"),
        skill!(Bug, bug, "222/232/222", ".../.a./..."),
    ] },
    Chapter { name: text!(sudoku.chapter.chains), skills: &[
        skill!(XChain, x_chain, "55 / 55/× 5", "ae./.ee/x.a"),
        skill!(XyChain, xy_chain, "12 / 34/× 1", "ae./.ee/x.a"),
        skill!(Cycle, cycle, "1×2/× ×/4×3", "axa/x.x/axa"),
        skill!(AlternatingChain, alternating_chain, "11 / 22/× 1", "ae./.ee/x.a"),
    ] },
    Chapter { name: text!(sudoku.chapter.forcing), skills: &[
        skill!(CellForcingChains, cell_forcing_chains, " 1 /•2×/ 3 ", ".e./aex/.e."),
        skill!(UnitForcingChains, unit_forcing_chains, "5• /5•×/5• ", "ae./aex/ae."),
    ] },
];

#[cfg(test)]
mod tests {
    use sudoku::app::teaching;

    use super::*;

    #[test]
    fn after_the_rules_come_the_chapters_of_the_engine() {
        assert_eq!(CHAPTERS.len(), 1 + teaching::CHAPTERS.len());
        for (shown, taught) in CHAPTERS[1..].iter().zip(teaching::CHAPTERS) {
            let ids = shown.skills.iter().map(|skill| skill.id);
            assert!(
                ids.eq(taught.techniques().map(Technique::name)),
                "{}",
                taught.name
            );
        }
    }
}
