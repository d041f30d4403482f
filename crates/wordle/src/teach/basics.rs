//! The first lesson: a guess, a correct letter, a present one, and then the word.

use midend::Drill;

use super::{
    goal::{Board, Goal},
    position::AnswerKey,
};
use crate::{Language, Row, Word, Wordle, explain::Topic, solver::patterns::fitting};

pub const BASICS_STEPS: usize = 4;

/// A first guess that gets one of each mark, a second that leaves one word, and that word.
fn script(language: Language) -> Option<[Word; 3]> {
    let words = match language {
        Language::English => ["pitch", "plane", "plant"],
        Language::Spanish => ["media", "musgo", "mundo"],
    };
    let [first, second, secret] = words.map(|word| word.parse().ok());
    Some([first?, second?, secret?])
}

pub fn step(language: Language, answers: &[Word], step: usize) -> Option<Drill<Wordle>> {
    let [first, second, secret] = script(language)?;
    let played = *[0, 1, 1, 2].get(step)?;
    let rows = [first, second].map(|guess| Row::score(guess, secret))[..played].to_vec();
    let words = fitting(answers, &rows);
    let board = Board {
        language,
        rows,
        words,
    };
    let goal = match step {
        0 => Goal::Type(first),
        1 => Goal::Keep(*board.clues().placed().first()?),
        2 => Goal::Move(board.clues().placements().first()?.found),
        _ => Goal::Find(secret),
    };
    AnswerKey { board, goal }.into_drill(Topic::Rules, secret, answers)
}
