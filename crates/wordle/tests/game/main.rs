mod engine;
mod lists;
mod readers;
mod rules;
mod solver;
mod typing;

use play::Game;
use wordle::{Language, Move, Word, WordList, Wordle};

fn built_in(language: Language) -> WordList {
    let json = match language {
        Language::English => include_str!("../../../../public/words/en.json"),
        Language::Spanish => include_str!("../../../../public/words/es.json"),
    };
    WordList::from_json(language, json).unwrap()
}

fn list_of(answers: &[Word]) -> WordList {
    let answers: Vec<_> = answers.iter().map(Word::to_string).collect();
    let json = serde_json::json!({ "answers": answers, "guesses": [] });
    WordList::from_json(Language::Spanish, &json.to_string()).unwrap()
}

fn word(text: &str) -> Word {
    text.parse().unwrap()
}

fn words(text: &str) -> Vec<Word> {
    text.split_whitespace().map(word).collect()
}

/// A game replayed from its texts, as a save is.
fn game(puzzle: &str, moves: &str) -> Wordle {
    let mut game = Wordle::start(&puzzle.parse().unwrap());
    for action in moves.split_whitespace() {
        game.play(&action.parse::<Move>().unwrap()).unwrap();
    }
    game
}
