//! The engine's explanations and remarks, in the player's words.

mod chips;
mod lessons;
mod reasoning;
mod remarks;

use wordle::{
    Word, Wordle,
    app::{self, Skill, Topic},
};

use super::words::Words;
use crate::{
    frame::Narrator,
    platform::text::{Sentence, Text, t, text},
};
pub use remarks::remark;

impl Narrator<Wordle> for Words {
    fn title(self, topic: &Topic) -> String {
        match *topic {
            Topic::Rules => t!(wordle.topic.rules),
            Topic::FirstGuess => t!(wordle.topic.first_guess),
            Topic::Skill(skill) => skill_name(skill).get(),
        }
    }

    fn skill(self, topic: &Topic) -> Option<&'static str> {
        Some(match topic {
            Topic::Rules | Topic::FirstGuess => "basics",
            Topic::Skill(skill) => skill.name(),
        })
    }

    fn sentence(self, sentence: &app::Sentence) -> Sentence {
        reasoning::sentence(self, sentence)
    }

    fn offer(self, word: &Word) -> String {
        t!(wordle.hint.play, word = self.spell(*word))
    }
}

pub const fn skill_name(skill: Skill) -> Text {
    match skill {
        Skill::Marks => text!(wordle.skill.marks),
        Skill::LastPlace => text!(wordle.skill.last_place),
        Skill::Repeats => text!(wordle.skill.repeats),
        Skill::Vowels => text!(wordle.skill.vowels),
        Skill::Shapes => text!(wordle.skill.shapes),
        Skill::Trap => text!(wordle.skill.trap),
    }
}
