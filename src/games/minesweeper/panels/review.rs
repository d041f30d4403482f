//! A finished game on a scrubber, with its guesses.

use leptos::prelude::*;
use midend::{Command, Phase};
use minesweeper::{
    Cell, Guess, Minesweeper, Move, Puzzle,
    engine::{self, Review},
};

use super::verdict::Verdict;
use crate::{
    frame::ActiveGame,
    games::minesweeper::{board::Shown, input::LiveBoard},
    platform::{
        scope::watch,
        text::{clock, t},
        time,
    },
    ui::{Button, Icon, Kind},
};

/// How long each move stays while the game plays itself.
const BEAT_MILLIS: u32 = 300;

/// A finished game's moves, and how many of them are shown as played.
#[derive(Clone, Copy)]
pub struct Replay {
    pub at: RwSignal<usize>,
    is_playing: RwSignal<bool>,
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
    fn millis(self, moves: usize) -> u32 {
        let played = &self.record.read_value().1;
        played.get(moves.wrapping_sub(1)).map_or(0, |timed| timed.0)
    }

    fn step(self, by: isize) {
        self.at
            .update(|at| *at = at.saturating_add_signed(by).min(self.length()));
    }

    fn toggle_playing(self) {
        if self.at.get_untracked() == self.length() {
            self.at.set(0);
        }
        self.is_playing
            .update(|is_playing| *is_playing = !*is_playing);
    }

    fn go_to_next(self, guesses: &[Guess]) {
        let later = |guess: &&Guess| guess.index as usize > self.at.get_untracked();
        if let Some(guess) = guesses.iter().find(later).or(guesses.first()) {
            self.at.set(guess.index as usize);
        }
    }

    fn heading(self) -> String {
        let at = self.at.get();
        t!(
            minesweeper.review.position,
            played = at,
            moves = self.length(),
            time = clock(self.millis(at))
        )
    }
}

#[component]
pub fn ReviewCard(live: LiveBoard, replay: Replay) -> impl IntoView {
    let (game, kind) = (live.game, Kind::Round);
    game.keep_over_reloads("review/played", replay.at);
    let guesses = StoredValue::new(
        game.with_review(|review| review.guesses.clone())
            .unwrap_or_default(),
    );
    watch(move || {
        if replay.is_playing.get() {
            time::every(BEAT_MILLIS, move || {
                replay.step(1);
                replay.is_playing.set(replay.at.get() < replay.length());
            });
        }
    });
    let caption = move || {
        let (at, guesses) = (replay.at.get(), guesses.read_value());
        let guess = guesses.iter().find(|guess| guess.index as usize == at);
        match guess.and_then(|&guess| Some((guess, untrack(|| game.with_review(Review::clone))?))) {
            Some((guess, review)) => view! { <Verdict live review guess /> }.into_any(),
            None if guesses.is_empty() => t!(minesweeper.review.no_guesses).into_any(),
            None => t!(minesweeper.review.guesses, guesses = guesses.len()).into_any(),
        }
    };
    let go_on = move || {
        let take_back = move |_| game.send(Command::TakeBack);
        view! { <Button kind=Kind::Primary label=t!(minesweeper.loss.take_back) on_click=take_back /> }
    };
    view! {
        <section class="card result replay" aria-label=t!(minesweeper.review)>
            <h2>{move || replay.heading()}</h2>
            <p class="verdict" role="status">{caption}</p>
            <Scrubber replay guesses=guesses.get_value() />
            <div class="actions">
                <Button kind icon=Icon::BACK label=t!(minesweeper.review.back) on_click=move |_| replay.step(-1) />
                <Button
                    kind
                    icon=Icon::PLAY
                    label=t!(minesweeper.review.play)
                    pressed=replay.is_playing
                    on_click=move |_| replay.toggle_playing()
                />
                <Button kind icon=Icon::NEXT label=t!(minesweeper.review.forward) on_click=move |_| replay.step(1) />
                <Button
                    kind
                    icon=Icon::TARGET
                    label=t!(minesweeper.review.next_guess)
                    disabled=guesses.read_value().is_empty()
                    on_click=move |_| replay.go_to_next(&guesses.read_value())
                />
                {(game.phase() == Phase::Lost).then(go_on)}
            </div>
            <Button
                kind
                icon=Icon::CLOSE
                label=t!(minesweeper.review.close)
                on_click=move |_| game.send(Command::CloseReview)
            />
        </section>
    }
}

#[component]
fn Scrubber(replay: Replay, guesses: Vec<Guess>) -> impl IntoView {
    let tick = move |guess: Guess| {
        let left = format!("calc(100%*{}/{})", guess.index, replay.length());
        view! { <i class:fatal=guess.fatal style:left=left></i> }
    };
    let scrub = move |event| {
        replay.is_playing.set(false);
        replay
            .at
            .set(event_target_value(&event).parse::<u32>().unwrap_or(0) as usize);
    };
    view! {
        <div class="scrubber">
            <div class="guesses">{guesses.into_iter().map(tick).collect_view()}</div>
            <input
                type="range"
                max=replay.length()
                aria-label=t!(minesweeper.review.scrubber)
                prop:value=move || replay.at.get().to_string()
                on:input=scrub
            />
        </div>
    }
}
