use super::{
    opening,
    search::Turn,
    table::{Table, WIN, pattern},
};
use crate::{MAX_ANSWERS, MAX_GUESSES, Word};

/// How the review's best guess does against every answer of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Autoplay {
    pub opening: Word,
    /// How many games took one guess, two, and so on. A lost game is played on until it is solved.
    pub distribution: Vec<usize>,
}

impl Autoplay {
    /// One for each different answer.
    pub fn games(&self) -> usize {
        self.distribution.iter().sum()
    }

    /// The games won within six guesses.
    pub fn wins(&self) -> usize {
        self.distribution.iter().take(MAX_GUESSES).sum()
    }

    /// The guesses of the average game.
    pub fn mean(&self) -> f64 {
        let guesses = (1..)
            .zip(&self.distribution)
            .map(|(guesses, games)| guesses * games);
        guesses.sum::<usize>() as f64 / self.games() as f64
    }

    /// The guesses of the longest game.
    pub fn worst(&self) -> usize {
        self.distribution.len()
    }
}

/// Plays the review's best guess against every answer. `None` if there are no answers, or more than
/// [`MAX_ANSWERS`].
pub fn autoplay(answers: &[Word], hard: bool) -> Option<Autoplay> {
    if !(1..=MAX_ANSWERS).contains(&answers.len()) {
        return None;
    }
    let table = Table::new(answers, None);
    let mut opening = None;
    let mut distribution = Vec::new();
    // The games are played together for as long as they get the same marks.
    let mut turns = vec![Turn::first(&table, hard)];
    while !turns.is_empty() {
        let mut wins = 0;
        for mut turn in std::mem::take(&mut turns) {
            if turn.left == 0 {
                turn.left = MAX_GUESSES - 1;
            }
            let guess = table.word(opening::best(&table, &turn).guess);
            opening.get_or_insert(guess);
            for (row, group) in turn.split(&table, guess) {
                match pattern(row) {
                    WIN => wins += 1,
                    _ => turns.push(turn.after(&table, row, group)),
                }
            }
        }
        distribution.push(wins);
    }
    Some(Autoplay {
        opening: opening?,
        distribution,
    })
}
