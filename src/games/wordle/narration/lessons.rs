use wordle::app::{LessonLine, Skill, Task};

use super::{
    chips::{self, key, keys, tile},
    remarks::breach,
};
use crate::{
    games::wordle::words::Words,
    platform::text::{Sentence, list_and, sentence},
};

pub fn line(list: Words, line: &LessonLine) -> Sentence {
    let named = |word| chips::word(list, word);
    match *line {
        LessonLine::Task(asked) => task(list, asked),
        LessonLine::Idea(skill) => idea(skill),
        LessonLine::Example(word) => sentence!(wordle.lesson.example, word = named(word)),
        LessonLine::Fits(word) => sentence!(wordle.lesson.fits, word = named(word)),
        LessonLine::Tests { word, ref letters } if letters.is_empty() => {
            sentence!(wordle.lesson.tests_none, word = named(word))
        }
        LessonLine::Tests { word, ref letters } => {
            sentence!(
                wordle.lesson.tests,
                word = named(word),
                count = letters.len(),
                letters = list_and(keys(letters))
            )
        }
        LessonLine::CannotBe {
            word,
            breach: ref broken,
        } => breach(named(word), broken),
        LessonLine::TooFewVowels { word, ref untried } => {
            sentence!(
                wordle.lesson.too_few_vowels,
                word = named(word),
                letters = list_and(keys(untried))
            )
        }
        LessonLine::GuessesAreMarked => sentence!(wordle.lesson.guesses_are_marked),
    }
}

fn task(list: Words, task: Task) -> Sentence {
    match task {
        Task::Type(word) => sentence!(wordle.task.type_word, word = chips::word(list, word)),
        Task::Keep(correct) => sentence!(wordle.task.keep, tile = tile(correct)),
        Task::Move(present) => sentence!(wordle.task.move_letter, tile = tile(present)),
        Task::FindTheWord => sentence!(wordle.task.find),
        Task::FitTheMarks => sentence!(wordle.task.fit),
        Task::Place(letter) => sentence!(wordle.task.place, letter = key(letter)),
        Task::Count(letter) => sentence!(wordle.task.count, letter = key(letter)),
        Task::TestVowels => sentence!(wordle.task.vowels),
        Task::LikelyFirstLetter => sentence!(wordle.task.first_letter),
        Task::LikelyLastLetter => sentence!(wordle.task.last_letter),
        Task::EscapeTheTrap(pattern, count) => {
            sentence!(
                wordle.task.trap,
                pattern = chips::pattern(pattern),
                count = count
            )
        }
    }
}

fn idea(skill: Skill) -> Sentence {
    match skill {
        Skill::Marks => sentence!(wordle.idea.marks),
        Skill::LastPlace => sentence!(wordle.idea.last_place),
        Skill::Repeats => sentence!(wordle.idea.repeats),
        Skill::Vowels => sentence!(wordle.idea.vowels),
        Skill::Shapes => sentence!(wordle.idea.shapes),
        Skill::Trap => sentence!(wordle.idea.trap),
    }
}
