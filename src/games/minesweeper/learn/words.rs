//! What each lesson says.

use minesweeper::app::Skill;

use crate::platform::text::{Sentence, sentence};

pub fn task(skill: Skill) -> Sentence {
    match skill {
        Skill::AllMines => sentence!(minesweeper.lesson.all_mines.task),
        Skill::AllSafe => sentence!(minesweeper.lesson.all_safe.task),
        Skill::LastMines => sentence!(minesweeper.lesson.last_mines.task),
        Skill::OneOne => sentence!(minesweeper.lesson.one_one.task),
        Skill::OneTwo => sentence!(minesweeper.lesson.one_two.task),
        Skill::OneTwoOne => sentence!(minesweeper.lesson.one_two_one.task),
        Skill::OneTwoTwoOne => sentence!(minesweeper.lesson.one_two_two_one.task),
        Skill::Reduced => sentence!(minesweeper.lesson.reduced.task),
        Skill::Hole => sentence!(minesweeper.lesson.hole.task),
        Skill::Triangle => sentence!(minesweeper.lesson.triangle.task),
        Skill::OneThreeOne => sentence!(minesweeper.lesson.one_three_one.task),
        Skill::TwoTwoTwo => sentence!(minesweeper.lesson.two_two_two.task),
        Skill::Squeeze => sentence!(minesweeper.lesson.squeeze.task),
        Skill::Chain => sentence!(minesweeper.lesson.chain.task),
        Skill::Suppose => sentence!(minesweeper.lesson.suppose.task),
        Skill::CountTheRest => sentence!(minesweeper.lesson.count_the_rest.task),
        Skill::CountTheLayouts => sentence!(minesweeper.lesson.count_the_layouts.task),
        Skill::FiftyFifty => sentence!(minesweeper.lesson.fifty_fifty.task),
        Skill::SafestGuess => sentence!(minesweeper.lesson.safest_guess.task),
    }
}

pub fn idea(skill: Skill) -> Sentence {
    match skill {
        Skill::AllMines => sentence!(minesweeper.lesson.all_mines.idea),
        Skill::AllSafe => sentence!(minesweeper.lesson.all_safe.idea),
        Skill::LastMines => sentence!(minesweeper.lesson.last_mines.idea),
        Skill::OneOne => sentence!(minesweeper.lesson.one_one.idea),
        Skill::OneTwo => sentence!(minesweeper.lesson.one_two.idea),
        Skill::OneTwoOne => sentence!(minesweeper.lesson.one_two_one.idea),
        Skill::OneTwoTwoOne => sentence!(minesweeper.lesson.one_two_two_one.idea),
        Skill::Reduced => sentence!(minesweeper.lesson.reduced.idea),
        Skill::Hole => sentence!(minesweeper.lesson.hole.idea),
        Skill::Triangle => sentence!(minesweeper.lesson.triangle.idea),
        Skill::OneThreeOne => sentence!(minesweeper.lesson.one_three_one.idea),
        Skill::TwoTwoTwo => sentence!(minesweeper.lesson.two_two_two.idea),
        Skill::Squeeze => sentence!(minesweeper.lesson.squeeze.idea),
        Skill::Chain => sentence!(minesweeper.lesson.chain.idea),
        Skill::Suppose => sentence!(minesweeper.lesson.suppose.idea),
        Skill::CountTheRest => sentence!(minesweeper.lesson.count_the_rest.idea),
        Skill::CountTheLayouts => sentence!(minesweeper.lesson.count_the_layouts.idea),
        Skill::FiftyFifty => sentence!(minesweeper.lesson.fifty_fifty.idea),
        Skill::SafestGuess => sentence!(minesweeper.lesson.safest_guess.idea),
    }
}

pub fn how_to_spot(skill: Skill) -> Sentence {
    match skill {
        Skill::AllMines => sentence!(minesweeper.lesson.all_mines.spot),
        Skill::AllSafe => sentence!(minesweeper.lesson.all_safe.spot),
        Skill::LastMines => sentence!(minesweeper.lesson.last_mines.spot),
        Skill::OneOne => sentence!(minesweeper.lesson.one_one.spot),
        Skill::OneTwo => sentence!(minesweeper.lesson.one_two.spot),
        Skill::OneTwoOne => sentence!(minesweeper.lesson.one_two_one.spot),
        Skill::OneTwoTwoOne => sentence!(minesweeper.lesson.one_two_two_one.spot),
        Skill::Reduced => sentence!(minesweeper.lesson.reduced.spot),
        Skill::Hole => sentence!(minesweeper.lesson.hole.spot),
        Skill::Triangle => sentence!(minesweeper.lesson.triangle.spot),
        Skill::OneThreeOne => sentence!(minesweeper.lesson.one_three_one.spot),
        Skill::TwoTwoTwo => sentence!(minesweeper.lesson.two_two_two.spot),
        Skill::Squeeze => sentence!(minesweeper.lesson.squeeze.spot),
        Skill::Chain => sentence!(minesweeper.lesson.chain.spot),
        Skill::Suppose => sentence!(minesweeper.lesson.suppose.spot),
        Skill::CountTheRest => sentence!(minesweeper.lesson.count_the_rest.spot),
        Skill::CountTheLayouts => sentence!(minesweeper.lesson.count_the_layouts.spot),
        Skill::FiftyFifty => sentence!(minesweeper.lesson.fifty_fifty.spot),
        Skill::SafestGuess => sentence!(minesweeper.lesson.safest_guess.spot),
    }
}
