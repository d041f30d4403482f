//! The engine's explanations and remarks, in the player's words.

mod chips;
mod lessons;
mod reasoning;
mod remarks;

use wordle::{
    Word, Wordle,
    app::{self, Topic},
};

use super::{board::Typing, chapters::skill_name};
use crate::{
    frame::Narrator,
    learn::BASICS,
    platform::text::{Sentence, t},
};
pub use remarks::remark;

impl Narrator<Wordle> for Typing {
    fn title(self, topic: &Topic) -> String {
        match *topic {
            Topic::Rules => t!(wordle.topic.rules),
            Topic::FirstGuess => t!(wordle.topic.first_guess),
            Topic::Skill(skill) => skill_name(skill).get(),
        }
    }

    fn skill(self, topic: &Topic) -> Option<&'static str> {
        Some(match topic {
            Topic::Rules | Topic::FirstGuess => BASICS,
            Topic::Skill(skill) => skill.name(),
        })
    }

    fn sentence(self, sentence: &app::Sentence) -> Sentence {
        reasoning::sentence(self.words, sentence)
    }

    fn offer(self, word: &Word) -> String {
        t!(wordle.hint.play, word = self.words.spell(*word))
    }
}
