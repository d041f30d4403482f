//! Where the scrubber is, and what the board shows there.

use leptos::prelude::*;
use midend::{Explanation, KeyMoment, Moment, Review};

use super::Reviewed;
use crate::{frame::ActiveGame, learn::own_games};

/// Moves with their times.
type Moves<G> = Vec<(u32, <G as play::Game>::Move)>;

#[derive(Clone)]
pub struct Replay<G: Reviewed> {
    pub game: ActiveGame<G>,
    /// How many of the game's moves are on the board.
    pub played: RwSignal<usize>,
    /// The game's, while the review is open.
    moves: Memo<Option<Moves<G>>>,
}

impl<G: Reviewed> Copy for Replay<G> {}

impl<G: Reviewed> Replay<G> {
    pub fn new(game: ActiveGame<G>) -> Self {
        let moves = move |_: Option<&_>| {
            game.with_review(|_| ())?;
            game.peek(|session| session.moves().to_vec())
        };
        Self {
            game,
            played: RwSignal::new(0),
            moves: Memo::new(moves),
        }
    }

    pub fn is_open(self) -> bool {
        self.moves.read().is_some()
    }

    pub(super) fn length(self) -> usize {
        self.moves.read().as_ref().map_or(0, Vec::len)
    }

    pub(super) fn go_to(self, played: usize) {
        self.played.set(played.min(self.length()));
    }

    /// The clock after so many moves.
    pub(super) fn time(self, played: usize) -> u32 {
        self.nth(played).map_or(0, |(time, _)| time)
    }

    /// A move, counting from 1.
    pub fn action(self, number: usize) -> Option<G::Move> {
        self.nth(number).map(|(_, action)| action)
    }

    fn nth(self, number: usize) -> Option<(u32, G::Move)> {
        self.moves
            .read()
            .as_ref()?
            .get(number.checked_sub(1)?)
            .cloned()
    }

    pub(super) fn with_review<R: Default>(self, read: impl FnOnce(&Review<G>) -> R) -> R {
        self.game.with_review(read).unwrap_or_default()
    }

    /// Reads the key moment that the scrubber is at, if it is at one.
    pub(super) fn with_moment<R>(self, read: impl FnOnce(&Moment<G>) -> R) -> Option<R> {
        let played = self.played.get();
        self.with_review(|review| {
            review
                .moments
                .iter()
                .find(|moment| moment.moves == played)
                .map(read)
        })
    }

    pub(super) fn key_moments(self) -> Vec<KeyMoment> {
        let weighed = |&Moment { moves, cause, .. }: &Moment<G>| KeyMoment {
            moves,
            cause,
            weight: self.pause(moves),
        };
        KeyMoment::choose(self.with_review(|review| review.moments.iter().map(weighed).collect()))
    }

    /// How long the player thought after so many moves.
    pub(super) fn pause(self, played: usize) -> u32 {
        self.time(played + 1).saturating_sub(self.time(played))
    }

    /// After the last moment comes the first.
    pub(super) fn go_to_next_moment(self) {
        let played = self.played.get();
        let next = self.with_review(|review| {
            let mut all = review.moments.iter().map(|moment| moment.moves);
            all.clone()
                .find(|&moves| moves > played)
                .or_else(|| all.next())
        });
        self.go_to(next.unwrap_or(played));
    }

    /// Plays the moment's simplest step. The game is over, so there is no move to offer.
    pub(super) fn explain(self) {
        if let Some(answer) = self.with_moment(|moment| moment.drill.answer.clone()) {
            self.game.show(Explanation {
                offers: Vec::new(),
                ..answer
            });
        }
    }

    pub(super) fn practise(self) {
        if let Some(moment) = self.with_moment(Moment::clone) {
            own_games::practise(*self.game, moment.moves, &moment.drill);
        }
    }

    /// The position to draw. A step is explained on its moment's drill, which is the position less
    /// its mistakes.
    pub fn position(self) -> Option<G> {
        let moves: Vec<G::Move> = match self.game.hint_state() {
            Some(_) => self.with_moment(|moment| {
                let texts = moment.drill.deal.moves.iter();
                texts.filter_map(|text| text.parse().ok()).collect()
            })?,
            None => (1..=self.played.get())
                .map_while(|number| self.action(number))
                .collect(),
        };
        let mut game = self.game.peek(|session| G::start(session.puzzle()))?;
        moves.iter().try_for_each(|action| game.play(action)).ok()?;
        Some(game)
    }
}
