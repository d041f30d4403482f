//! The solver's figures for each guess, led by what a friend would say of it.

use play::say;
use serde::{Deserialize, Serialize};

use super::{transcript::Transcript, verdict::Verdict};
use crate::{
    GuessReview, MAX_GUESSES, Row, Word,
    explain::{Chip, Line, chips::all, hint},
    solver::{
        clues::Clues,
        patterns::{Trap, count_with, fitting, outcomes},
    },
};

/// From this skill up, a guess is praised: it adds at most 0.15 of a guess to the average game.
pub(super) const GOOD: u8 = 85;

/// A letter is rare if it is in fewer than one word in this many.
const RARE: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    pub verdict: Option<Verdict>,
    pub guesses: Vec<ReviewedGuess>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReviewedGuess {
    pub row: Row,
    pub remark: Line,
    pub figures: GuessReview,
    /// The answers that it left, in alphabetical order.
    pub left: Vec<Word>,
    pub split: Split,
    /// How the best guess would have split the same answers, unless it is this one.
    pub best_split: Option<Split>,
}

/// How a guess sorts the answers by the marks that each would give it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Split {
    /// The size of each group, the largest first.
    pub groups: Vec<usize>,
    /// The group that the word was in.
    pub hit: usize,
}

/// What was known before a guess.
struct Turn<'a> {
    rows: &'a [Row],
    /// The answers that fitted, and the secret.
    words: Vec<Word>,
    is_hard: bool,
}

impl Transcript {
    pub(crate) fn review(&self) -> Option<Review> {
        let game = self.replay(usize::MAX)?;
        let position = game.position_among(self.answers.clone());
        let mut words = self.answers.clone();
        if !words.contains(&position.secret) {
            words.push(position.secret);
        }
        let mut guesses = Vec::new();
        for (index, figures) in position.review().into_iter().enumerate() {
            let row = game.rows()[index];
            let turn = Turn {
                rows: &game.rows()[..index],
                words,
                is_hard: index < position.hard_rows.into(),
            };
            words = fitting(&turn.words, &[row]);
            let split = |guess| Split::new(guess, &turn.words, position.secret);
            guesses.push(ReviewedGuess {
                row,
                remark: turn.remark(&figures, position.secret),
                figures,
                left: words.clone(),
                split: split(row.guess),
                best_split: figures.best.filter(|&best| best != row.guess).map(split),
            });
        }
        let verdict = Verdict::of(&guesses, position.secret);
        Some(Review { verdict, guesses })
    }
}

impl Split {
    fn new(guess: Word, words: &[Word], secret: Word) -> Self {
        let mut outcomes = outcomes(guess, words);
        outcomes.sort_unstable_by_key(|&(marks, count)| (std::cmp::Reverse(count), marks));
        let got = Row::score(guess, secret).marks;
        Self {
            hit: (outcomes.iter().position(|(marks, _)| *marks == got)).unwrap_or(0),
            groups: outcomes.into_iter().map(|(_, count)| count).collect(),
        }
    }
}

impl Turn<'_> {
    fn remark(&self, figures: &GuessReview, secret: Word) -> Line {
        let (guess, among) = (figures.guess, self.words.len());
        if guess == secret {
            return match among {
                1 => say!(remark.found_the_only_word),
                _ => say!(remark.found, words = among),
            };
        } else if self.rows.is_empty() {
            return self.remark_on_opening(figures);
        } else if self.rows.iter().any(|row| row.guess == guess) {
            return say!(remark.played_before);
        } else if let Some(remark) = self.remark_on_trap(figures) {
            return remark;
        }
        let could_win = self.words.contains(&guess);
        match (Clues::of(self.rows).breach(guess), figures.best) {
            (Some(_), _) if figures.skill >= GOOD => say!(remark.good_test),
            (Some(breach), _) => hint::breach(guess, &breach),
            _ if could_win && (among == 2 || self.rows_left() == 1) => {
                say!(remark.unlucky, words = among)
            }
            _ if figures.skill == 100 => say!(remark.best),
            _ if figures.skill >= GOOD => say!(remark.sound),
            (_, Some(best)) if could_win || (among > 2 && self.rows_left() > 1) => {
                say!(remark.weaker, word = best)
            }
            _ => say!(remark.unlikely),
        }
    }

    fn rows_left(&self) -> usize {
        MAX_GUESSES - self.rows.len()
    }

    fn remark_on_opening(&self, figures: &GuessReview) -> Line {
        let guess = figures.guess;
        let repeated = guess.0.into_iter().find(|&letter| guess.count(letter) > 1);
        let mut rare = guess.0.to_vec();
        rare.retain(|&letter| count_with(&self.words, letter) * RARE < self.words.len());
        match repeated {
            Some(letter) => say!(remark.repeats_a_letter, letter),
            None if figures.skill >= GOOD => say!(remark.strong_start),
            None if !rare.is_empty() => say!(
                remark.rare_letters,
                letters = all(&rare),
                count = rare.len()
            ),
            None => say!(remark.fair_start),
        }
    }

    fn remark_on_trap(&self, figures: &GuessReview) -> Option<Line> {
        let trap = Trap::among(&self.words, self.rows_left())?;
        let (pattern, words) = (Chip::Pattern(trap.pattern()), trap.words.len());
        let tested = trap.tested_by(figures.guess);
        if !trap.words.contains(&figures.guess) {
            let has_escaped = tested.len() > 1 && figures.skill >= GOOD;
            has_escaped.then_some(say!(remark.escaped_trap, pattern, letters = all(&tested)))
        } else if self.is_hard || self.rows_left() == 1 {
            Some(say!(remark.caught_in_trap, pattern, words))
        } else {
            (figures.skill < GOOD).then_some(say!(remark.fell_into_trap, pattern, words))
        }
    }
}
