//! The path, as data. Home shows it, so it must reach no code of the engine's.

use crowns::Technique::{self, *};

use crate::{
    frame::{Chapter, Skill},
    games::crowns::explain,
    learn::BASICS,
    platform::text::text,
    ui::Picture,
};

const fn skill(technique: Technique, tiles: &'static str, tones: &'static str) -> Skill {
    Skill {
        id: technique.name(),
        name: explain::technique(technique),
        picture: Picture { tiles, tones },
    }
}

#[rustfmt::skip]
pub const CHAPTERS: &[Chapter] = &[
    Chapter { name: text!(learn.basics), skills: &[
        Skill { id: BASICS, name: text!(learn.basics), picture: Picture { tiles: "   / ♛ /   ", tones: "##./#a./pp." } },
        skill(CrownReach, "×××/×♛×/×××", "xxx/xax/xxx"),
        skill(LastCell, "×× /×♛ /   ", "##./#c./..."),
    ] },
    Chapter { name: text!(crowns.chapter.one_line), skills: &[
        skill(RegionInLine, "    /  ××/    ", "..../eexx/...."),
        skill(LineInRegion, "×× /   / × ", "xx./eee/.x."),
    ] },
    Chapter { name: text!(crowns.chapter.reach), skills: &[
        skill(CommonReach, " × /  ×/ × ", "ex./eex/.x."),
    ] },
    Chapter { name: text!(crowns.chapter.two_lines), skills: &[
        skill(TwoRegions, "   ×/×   /    ", "eaax/xeea/...."),
        skill(TwoLines, "×  ×/    /    ", "x..x/eeaa/eeaa"),
    ] },
    Chapter { name: text!(crowns.chapter.many_lines), skills: &[
        skill(ManyRegions, "   ×/×   / ×  ", "eaax/xeap/pxpp"),
        skill(ManyLines, "× × /    /    /    ", "x.x./eeap/eaap/eapp"),
    ] },
    Chapter { name: text!(crowns.chapter.dead_ends), skills: &[
        skill(DeadEnd, "♛××/××♛/×××", "e../..p/xxx"),
    ] },
];

/// What the puzzle that ends each chapter after the first needs.
pub const NEEDED: [Technique; 5] = [RegionInLine, CommonReach, TwoRegions, ManyRegions, DeadEnd];
