//! The path of lessons. It is in home's download, so it holds only data.

use crate::{
    frame::{Chapter, Skill},
    learn::BASICS,
    platform::text::text,
    ui::Picture,
};

pub const CHAPTERS: &[Chapter] = &[Chapter {
    name: text!(learn.basics),
    skills: &[Skill {
        id: BASICS,
        name: text!(learn.basics),
        picture: Picture {
            tiles: "1⚑✓/111",
            tones: ".#c/...",
        },
    }],
}];
