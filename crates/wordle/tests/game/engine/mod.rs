mod brought;
mod challenges;
mod drills;
mod hints;
mod life;
mod meanings;
mod reviews;

use play::{Game, Rng};
use wordle::{Move, Row, Word, WordList, Wordle};

fn pick(words: &[Word], rng: &mut Rng) -> Word {
    words[rng.below(words.len())]
}

/// Whether a word would have given every row, by the rules alone.
fn fits(rows: &[Row], word: Word) -> bool {
    rows.iter().all(|&row| Row::score(row.guess, word) == row)
}

fn fitting(list: &WordList, rows: &[Row]) -> Vec<Word> {
    let mut words = list.answers();
    words.retain(|&word| fits(rows, word));
    words
}

/// A game of up to `rows` guesses, of which about half fit the rows before them.
fn random_game(list: &WordList, rows: usize, rng: &mut Rng) -> Wordle {
    let answers = list.answers();
    let mut game = Wordle::start(&list.puzzle(pick(&answers, rng)).unwrap());
    while game.rows().len() < rows && !game.status().is_over() {
        let guess = match rng.below(2) {
            0 => pick(&answers, rng),
            _ => pick(&fitting(list, game.rows()), rng),
        };
        game.play(&Move::Guess(guess)).unwrap();
    }
    game
}
