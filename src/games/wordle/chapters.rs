//! The path of lessons. It is data only, since home shows the next lesson.

use wordle::explain::Skill as WordSkill;

use crate::{
    frame::{Chapter, Skill},
    learn::BASICS,
    platform::text::{Text, text},
    ui::Picture,
};

/// In the order of [`wordle::teach::ChapterWord::ALL`].
pub const CHAPTERS: &[Chapter] = &[
    Chapter {
        name: text!(learn.basics),
        skills: &[
            Skill {
                id: BASICS,
                name: text!(learn.basics),
                picture: Picture {
                    tiles: "ABC/   ",
                    tones: "ap#/...",
                },
            },
            skill(WordSkill::Marks, "ART/A R", "ap#/a.c"),
        ],
    },
    Chapter {
        name: text!(wordle.chapter.deducing),
        skills: &[
            skill(WordSkill::LastPlace, "R  / R /  R", "p##/#p#/..c"),
            skill(WordSkill::Repeats, "E E/ 1 ", "p##/.c."),
        ],
    },
    Chapter {
        name: text!(wordle.chapter.choosing),
        skills: &[
            skill(WordSkill::Vowels, "AEO/I U", "###/e.e"),
            skill(WordSkill::Shapes, "ST /SP /SL ", "e../e../e.."),
            skill(WordSkill::Trap, "?AR/?AR/?AR", "#aa/#aa/#aa"),
        ],
    },
];

const fn skill(skill: WordSkill, tiles: &'static str, tones: &'static str) -> Skill {
    Skill {
        id: skill.name(),
        name: skill_name(skill),
        picture: Picture { tiles, tones },
    }
}

pub const fn skill_name(skill: WordSkill) -> Text {
    match skill {
        WordSkill::Marks => text!(wordle.skill.marks),
        WordSkill::LastPlace => text!(wordle.skill.last_place),
        WordSkill::Repeats => text!(wordle.skill.repeats),
        WordSkill::Vowels => text!(wordle.skill.vowels),
        WordSkill::Shapes => text!(wordle.skill.shapes),
        WordSkill::Trap => text!(wordle.skill.trap),
    }
}
