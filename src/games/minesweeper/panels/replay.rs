//! A finished game's moves, and the places in it that are worth a look.

use leptos::prelude::*;
use midend::{Cause, KeyMoment, Phase};
use minesweeper::{Cell, Guess, Minesweeper, Move, Need, Puzzle, engine};

use crate::{
    frame::ActiveGame,
    games::minesweeper::board::Shown,
    platform::text::{clock, t},
};

/// A shorter pause is no key moment.
const LONG_PAUSE_MILLIS: u32 = 5000;

/// A finished game's moves, and how many of them are shown as played.
#[derive(Clone, Copy)]
pub struct Replay {
    pub at: RwSignal<usize>,
    pub is_playing: RwSignal<bool>,
    record: StoredValue<(Puzzle, Vec<(u32, Move)>)>,
}

impl Replay {
    /// It begins before the fatal move of a loss, and at the start of a win.
    pub fn new(game: ActiveGame<Minesweeper>) -> Option<Self> {
        let (puzzle, moves) =
            game.peek(|session| (session.puzzle().clone(), session.moves().to_vec()))?;
        let is_lost = untrack(|| game.phase()) == Phase::Lost;
        Some(Self {
            at: RwSignal::new(if is_lost {
                moves.len().saturating_sub(1)
            } else {
                0
            }),
            is_playing: RwSignal::new(false),
            record: StoredValue::new((puzzle, moves)),
        })
    }

    pub fn length(self) -> usize {
        self.record.read_value().1.len()
    }

    /// Where the move after so many was played, or else the last.
    pub fn cell_of_move(self, moves: usize) -> Option<Cell> {
        let played = &self.record.read_value().1;
        played.get(moves).or(played.last())?.1.action().cell()
    }

    pub fn position(self, moves: usize, fatal: Option<Cell>) -> Shown {
        let (puzzle, played) = &*self.record.read_value();
        Shown {
            game: engine::replay(puzzle, played.iter().take(moves).map(|(_, played)| played)),
            // A game's own generations count up from 0.
            generation: u32::MAX - moves as u32,
            fatal,
            millis: Some(self.millis(moves)),
        }
    }

    /// The clock after so many moves.
    pub fn millis(self, moves: usize) -> u32 {
        let played = &self.record.read_value().1;
        played.get(moves.wrapping_sub(1)).map_or(0, |timed| timed.0)
    }

    /// How long the player thought after so many moves.
    pub fn pause(self, moves: usize) -> u32 {
        self.millis(moves + 1).saturating_sub(self.millis(moves))
    }

    /// Among guesses, the fatal one counts most, then those that were needless, then the riskiest.
    pub fn key_moments(self, guesses: &[Guess], hints: &[usize]) -> Vec<KeyMoment> {
        let guess = |guess: &Guess| {
            let rank = 2 * u32::from(guess.fatal) + u32::from(guess.need == Need::Needless);
            KeyMoment {
                moves: guess.index as usize,
                cause: Cause::Mistake,
                weight: 1000 * rank + (999.0 * guess.risk.chance) as u32,
            }
        };
        let timed = |cause| {
            move |moves| KeyMoment {
                moves,
                cause,
                weight: self.pause(moves),
            }
        };
        let hints = hints.iter().copied().map(timed(Cause::Hint));
        let pauses = (1..self.length()).map(timed(Cause::LongPause));
        let pauses = pauses.filter(|it| it.weight >= LONG_PAUSE_MILLIS);
        KeyMoment::choose(
            guesses
                .iter()
                .map(guess)
                .chain(hints)
                .chain(pauses)
                .collect(),
        )
    }

    pub fn step(self, by: isize) {
        self.at
            .update(|at| *at = at.saturating_add_signed(by).min(self.length()));
    }

    pub fn toggle_playing(self) {
        if self.at.get_untracked() == self.length() {
            self.at.set(0);
        }
        self.is_playing
            .update(|is_playing| *is_playing = !*is_playing);
    }

    pub fn go_to_next(self, guesses: &[Guess]) {
        let later = |guess: &&Guess| guess.index as usize > self.at.get_untracked();
        if let Some(guess) = guesses.iter().find(later).or(guesses.first()) {
            self.at.set(guess.index as usize);
        }
    }

    pub fn heading(self) -> String {
        let at = self.at.get();
        t!(
            review.position,
            played = at,
            moves = self.length(),
            time = clock(self.millis(at))
        )
    }
}
