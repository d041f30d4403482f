use play::say;

use crate::explain::{Line, Skill};

/// What is said to teach a skill.
pub struct Lesson {
    pub idea: Line,
    pub how_to_spot: Line,
    /// What its drills ask for.
    pub task: Line,
}

impl Lesson {
    pub fn of(skill: Skill) -> Self {
        macro_rules! lesson {
            ($name:ident) => {
                Self {
                    idea: say!(lesson.$name.idea),
                    how_to_spot: say!(lesson.$name.spot),
                    task: say!(lesson.$name.task),
                }
            };
        }
        match skill {
            Skill::AllMines => lesson!(all_mines),
            Skill::AllSafe => lesson!(all_safe),
            Skill::LastMines => lesson!(last_mines),
            Skill::OneOne => lesson!(one_one),
            Skill::OneTwo => lesson!(one_two),
            Skill::OneTwoOne => lesson!(one_two_one),
            Skill::OneTwoTwoOne => lesson!(one_two_two_one),
            Skill::Reduced => lesson!(reduced),
            Skill::Hole => lesson!(hole),
            Skill::Triangle => lesson!(triangle),
            Skill::OneThreeOne => lesson!(one_three_one),
            Skill::TwoTwoTwo => lesson!(two_two_two),
            Skill::Squeeze => lesson!(squeeze),
            Skill::Chain => lesson!(chain),
            Skill::Suppose => lesson!(suppose),
            Skill::CountTheRest => lesson!(count_the_rest),
            Skill::CountTheLayouts => lesson!(count_the_layouts),
            Skill::FiftyFifty => lesson!(fifty_fifty),
            Skill::SafestGuess => lesson!(safest_guess),
        }
    }
}
