//! The path of lessons. It is in home's download, so it holds only data.

use minesweeper::explain::Skill as Id;

use crate::{
    frame::{Chapter, Skill},
    learn::BASICS,
    platform::text::{Text, text},
    ui::Picture,
};

const fn skill(id: &'static str, name: Text, tiles: &'static str, tones: &'static str) -> Skill {
    let picture = Picture { tiles, tones };
    Skill { id, name, picture }
}

#[rustfmt::skip]
pub const CHAPTERS: &[Chapter] = &[
    Chapter { name: text!(learn.basics), skills: &[
        skill(BASICS, text!(learn.basics), "1⚑✓/111", ".#c/..."),
    ] },
    Chapter { name: text!(minesweeper.chapter.one_number), skills: &[
        skill(Id::AllMines.id(), text!(minesweeper.skill.all_mines), "11 /1⚑ ", "e../.##"),
        skill(Id::AllSafe.id(), text!(minesweeper.skill.all_safe), "⚑✓✓/11 ", "#cc/.e."),
        skill(Id::LastMines.id(), text!(minesweeper.skill.last_mines), "⚑⚑1/221", "##./e.."),
    ] },
    Chapter { name: text!(minesweeper.chapter.two_numbers), skills: &[
        skill(Id::OneOne.id(), text!(minesweeper.pattern.one_one), "  ✓/111", "##c/ee."),
        skill(Id::OneTwo.id(), text!(minesweeper.pattern.one_two), "✓  ⚑/ 12 ", "c###/.ee."),
        skill(Id::OneTwoOne.id(), text!(minesweeper.pattern.one_two_one), "⚑✓⚑/121", "#c#/eee"),
        skill(Id::OneTwoTwoOne.id(), text!(minesweeper.pattern.one_two_two_one), "✓⚑⚑✓/1221", "c##c/eeee"),
    ] },
    Chapter { name: text!(minesweeper.chapter.disguises), skills: &[
        skill(Id::Reduced.id(), text!(minesweeper.skill.reduced), "  ✓/221/⚑2 ", "##c/ee./#.."),
        skill(Id::Hole.id(), text!(minesweeper.pattern.hole), "✓✓✓/ 1 /111", "ccc/#e#/.e."),
        skill(Id::Triangle.id(), text!(minesweeper.pattern.triangle), "✓✓✓/ 1 /11 ", "ccc/#e#/.e#"),
    ] },
    Chapter { name: text!(minesweeper.chapter.groups), skills: &[
        skill(Id::OneThreeOne.id(), text!(minesweeper.pattern.one_three_one), "  ⚑/13 / 1 ", "###/ee#/.e#"),
        skill(Id::TwoTwoTwo.id(), text!(minesweeper.pattern.two_two_two), "  ✓/22 / 2 ", "##c/ee#/.e#"),
        skill(Id::Squeeze.id(), text!(minesweeper.pattern.squeeze), "✓   ✓/ 121 /✓   ✓", "c#.#c/.eee./c#.#c"),
        skill(Id::Chain.id(), text!(minesweeper.pattern.chain), "    ✓/1 2 1", "####c/e.e.e"),
        skill(Id::Suppose.id(), text!(minesweeper.skill.suppose), "?✓×/121", "a#x/..e"),
    ] },
    Chapter { name: text!(minesweeper.chapter.counting), skills: &[
        skill(Id::CountTheRest.id(), text!(minesweeper.skill.count_the_rest), "  ✓/11✓", "##c/e.c"),
        skill(Id::CountTheLayouts.id(), text!(minesweeper.skill.count_the_layouts), "✓⚑✓/1 1", "c#c/e.e"),
    ] },
    Chapter { name: text!(minesweeper.chapter.guessing), skills: &[
        skill(Id::FiftyFifty.id(), text!(minesweeper.skill.fifty_fifty), "⚑??⚑/⚑33⚑", "#aa#/#ee#"),
        skill(Id::SafestGuess.id(), text!(minesweeper.skill.safest_guess), " ? /1 2", "#a#/e.e"),
    ] },
];
