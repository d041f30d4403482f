//! A whole game in a sentence, and the guess that decided it.

use play::say;
use serde::{Deserialize, Serialize};

use super::review::{GOOD, ReviewedGuess};
use crate::{GuessReview, Word, explain::Line};

/// A game's mean luck is worth a word once it is this far from the average of 50.
const NOTABLE_LUCK: u32 = 15;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub headline: Line,
    /// The place of the deciding guess, from 0, and what it did.
    pub guess: usize,
    pub reason: Line,
}

impl Verdict {
    /// There is none without a guess.
    pub fn of(guesses: &[ReviewedGuess], secret: Word) -> Option<Self> {
        let figures = Vec::from_iter(guesses.iter().map(|guess| guess.figures));
        let is_won = figures.last()?.guess == secret;
        let (guess, reason) = match is_won {
            true => settling(&figures, secret)?,
            false => costliest(&figures)?,
        };
        Some(Self {
            headline: headline(&figures, is_won),
            guess,
            reason,
        })
    }
}

/// Playing the only word left takes neither skill nor luck, so it is left out of both.
fn headline(figures: &[GuessReview], is_won: bool) -> Line {
    let choices = Vec::from_iter(figures.iter().filter(|it| it.before > 1 || it.skill < GOOD));
    let mean = |read: fn(&GuessReview) -> u8| {
        choices.iter().map(|it| u32::from(read(it))).sum::<u32>() / choices.len().max(1) as u32
    };
    let (is_skilful, luck) = (mean(|it| it.skill) >= GOOD.into(), mean(|it| it.luck));
    match (is_won, is_skilful) {
        (true, true) if luck <= 50 - NOTABLE_LUCK => say!(verdict.won.against_luck),
        (true, true) => say!(verdict.won.well),
        (true, false) if luck >= 50 + NOTABLE_LUCK => say!(verdict.won.by_luck),
        (true, false) => say!(verdict.won.slowly),
        (false, true) => say!(verdict.lost.well),
        (false, false) => say!(verdict.lost.weakly),
    }
}

/// The first guess after which only the answer was left.
fn settling(figures: &[GuessReview], secret: Word) -> Option<(usize, Line)> {
    let index = figures.iter().position(|it| it.after == 1)?;
    let (number, words) = (index + 1, figures[index].before);
    let reason = match figures[index].guess == secret {
        true => say!(verdict.picked, number, words),
        false => say!(verdict.left_one, number, words),
    };
    Some((index, reason))
}

/// The weakest guess or, if none was weak, the unluckiest.
fn costliest(figures: &[GuessReview]) -> Option<(usize, Line)> {
    let least =
        |read: fn(&GuessReview) -> u8| (0..figures.len()).min_by_key(|&at| read(&figures[at]));
    let (weakest, unluckiest) = (least(|it| it.skill)?, least(|it| it.luck)?);
    Some(match figures[weakest] {
        GuessReview {
            skill: ..GOOD,
            best: Some(word),
            ..
        } => (weakest, say!(verdict.cost_most, number = weakest + 1, word)),
        _ => (
            unluckiest,
            say!(verdict.unluckiest, number = unluckiest + 1),
        ),
    })
}
