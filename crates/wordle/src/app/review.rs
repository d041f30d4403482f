//! The solver's figures for each guess, led by what a friend would say of it.

use serde::{Deserialize, Serialize};

use super::{
    Transcript,
    clues::{Breach, Clues},
    patterns::{Pattern, Trap, count_with, fitting, outcomes},
};
use crate::{GuessReview, Letter, MAX_GUESSES, Row, Word};

/// From this skill up, a guess is praised: it adds at most 0.15 of a guess to the average game.
const GOOD: u8 = 85;

/// A letter is rare if it is in fewer than one word in this many.
const RARE: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    pub guesses: Vec<ReviewedGuess>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReviewedGuess {
    pub row: Row,
    pub remark: Remark,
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Remark {
    FoundTheOnlyWord,
    Found {
        among: usize,
    },
    StrongStart,
    FairStart,
    RepeatsALetter(Letter),
    RareLetters(Vec<Letter>),
    PlayedBefore,
    /// It tried one of more look-alikes than there were rows, where a test of several was allowed.
    FellIntoTrap {
        pattern: Pattern,
        words: usize,
    },
    /// The same, where hard mode or the last row left nothing else to do.
    CaughtInTrap {
        pattern: Pattern,
        words: usize,
    },
    EscapedTrap {
        pattern: Pattern,
        tested: Vec<Letter>,
    },
    Ignored(Breach),
    /// It could not be the word, but told the others apart well.
    GoodTest,
    /// It was one of these words, and nothing could tell which.
    Unlucky {
        among: usize,
    },
    Best,
    Sound,
    /// It fitted the tiles, but this word was clearly better.
    Weaker(Word),
    /// It fitted the tiles, but is not among the answers.
    Unlikely,
}

/// What was known before a guess.
struct Turn<'a> {
    rows: &'a [Row],
    /// The answers that fitted, and the secret.
    words: Vec<Word>,
    is_hard: bool,
}

impl Transcript {
    pub(super) fn review(&self) -> Option<Review> {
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
        Some(Review { guesses })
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
    fn remark(&self, figures: &GuessReview, secret: Word) -> Remark {
        let (guess, among) = (figures.guess, self.words.len());
        if guess == secret {
            return match among {
                1 => Remark::FoundTheOnlyWord,
                _ => Remark::Found { among },
            };
        } else if self.rows.is_empty() {
            return self.remark_on_opening(figures);
        } else if self.rows.iter().any(|row| row.guess == guess) {
            return Remark::PlayedBefore;
        } else if let Some(remark) = self.remark_on_trap(figures) {
            return remark;
        }
        let could_win = self.words.contains(&guess);
        match (Clues::of(self.rows).breach(guess), figures.best) {
            (Some(_), _) if figures.skill >= GOOD => Remark::GoodTest,
            (Some(breach), _) => Remark::Ignored(breach),
            _ if could_win && (among == 2 || self.rows_left() == 1) => Remark::Unlucky { among },
            _ if figures.skill == 100 => Remark::Best,
            _ if figures.skill >= GOOD => Remark::Sound,
            (_, Some(best)) if could_win || (among > 2 && self.rows_left() > 1) => {
                Remark::Weaker(best)
            }
            _ => Remark::Unlikely,
        }
    }

    fn rows_left(&self) -> usize {
        MAX_GUESSES - self.rows.len()
    }

    fn remark_on_opening(&self, figures: &GuessReview) -> Remark {
        let guess = figures.guess;
        let repeated = guess.0.into_iter().find(|&letter| guess.count(letter) > 1);
        let mut rare = guess.0.to_vec();
        rare.retain(|&letter| count_with(&self.words, letter) * RARE < self.words.len());
        match repeated {
            Some(letter) => Remark::RepeatsALetter(letter),
            None if figures.skill >= GOOD => Remark::StrongStart,
            None if !rare.is_empty() => Remark::RareLetters(rare),
            None => Remark::FairStart,
        }
    }

    fn remark_on_trap(&self, figures: &GuessReview) -> Option<Remark> {
        let trap = Trap::among(&self.words, self.rows_left())?;
        let (pattern, words) = (trap.pattern(), trap.words.len());
        let tested = trap.tested_by(figures.guess);
        if !trap.words.contains(&figures.guess) {
            let has_escaped = tested.len() > 1 && figures.skill >= GOOD;
            has_escaped.then_some(Remark::EscapedTrap { pattern, tested })
        } else if self.is_hard || self.rows_left() == 1 {
            Some(Remark::CaughtInTrap { pattern, words })
        } else {
            (figures.skill < GOOD).then_some(Remark::FellIntoTrap { pattern, words })
        }
    }
}
