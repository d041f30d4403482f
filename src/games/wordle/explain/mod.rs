//! The engine's explanations and remarks, in the player's words.

mod chips;

use wordle::{
    Word, Wordle,
    explain::{Line, Topic},
    lines,
};

use super::{board::Typing, chapters::skill_name, words::Words};
use crate::{
    frame::Narrator,
    learn::BASICS,
    platform::text::{Sentence, fill, t},
};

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

    fn sentence(self, line: &Line) -> Sentence {
        sentence(self.words, line)
    }

    fn offer(self, word: &Word) -> String {
        t!(wordle.hint.play, word = self.words.spell(*word))
    }
}

pub fn sentence(words: Words, line: &Line) -> Sentence {
    fill(line, &[lines::EXPLAIN], &|chip| chips::name(words, chip))
}
