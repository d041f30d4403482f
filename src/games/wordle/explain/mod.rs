//! The engine's explanations and remarks, in the player's words.

mod chips;

use play::Templates;
use wordle::{
    Word, Wordle,
    explain::{Chip, Line, Topic},
    lines,
};

use super::{board::Typing, chapters::skill_name, words::Words};
use crate::{
    frame::Narrator,
    learn::BASICS,
    platform::text::{Sentence, fill, t},
};

impl Narrator<Wordle> for Typing {
    const TABLES: &[Templates] = &[lines::EXPLAIN];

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

    fn chip(self, chip: &Chip) -> Sentence {
        chips::name(self.words, chip)
    }

    fn offer(self, word: &Word) -> String {
        t!(wordle.hint.play, word = self.words.spell(*word))
    }
}

pub fn sentence(words: Words, line: &Line) -> Sentence {
    fill(line, Typing::TABLES, &|chip| chips::name(words, chip))
}
