//! Sudoku's terms in the player's language.

use std::fmt::Display;

use sudoku::{Cell, Level, Puzzle, Rating, Technique};
use worker::sudoku::Phrase;

use crate::platform::text::{self, t};

/// What the worker has to say.
pub fn say(phrase: &Phrase) -> String {
    match phrase {
        Phrase::Text(text) => text.clone(),
        Phrase::And(parts) => text::list_and(&say_each(parts)),
        Phrase::Or(parts) => text::list_or(&say_each(parts)),
        Phrase::Joined(between, parts) => say_each(parts).join(between),
        Phrase::Key(key, parts) => {
            let parts = say_each(parts);
            let mut values: Vec<&dyn Display> = Vec::new();
            for part in &parts {
                values.push(part);
            }
            text::lookup(&["sudoku.", key].concat(), &values)
        }
    }
}

fn say_each(phrases: &[Phrase]) -> Vec<String> {
    let mut said = Vec::new();
    for phrase in phrases {
        said.push(say(phrase));
    }
    said
}

pub fn cell(cell: Cell) -> String {
    t!("sudoku.cell", cell.row() + 1, cell.column() + 1)
}

pub fn level(level: Level) -> String {
    t!(["sudoku.level.", level.name()].concat())
}

pub fn technique(technique: Technique) -> String {
    t!(["sudoku.technique.", technique.name()].concat())
}

pub fn rating(rating: Option<Rating>) -> String {
    match rating {
        Some(rating) => text::decimal(f64::from(rating.tenths()) / 10.0, 1),
        None => t!("sudoku.unrated"),
    }
}

/// "Expert · 4.2".
pub fn grade(puzzle: &Puzzle) -> String {
    [level(puzzle.level()), rating(puzzle.grade().rating())].join(" · ")
}
