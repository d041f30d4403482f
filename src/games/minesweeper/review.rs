//! A finished game on a scrubber, with its guesses, and what the loss came down to.

use std::cell::RefCell;

use leptos::prelude::untrack;
use minesweeper::{Guess, Minesweeper, Move, Need, Review};
use play::Game;
use worker::minesweeper::{Job, Reply, permille};

use super::{face::Mark, page::tool, reasons, round::Round, speech};
use crate::{
    games::seat::Phase,
    platform::{
        scope::Global,
        text::{self, t},
        time,
    },
    ui::{
        controls::{set_value, value_of},
        dom::{El, el},
        messages::toast,
    },
};

/// How long each move stays while the game plays itself.
const BEAT_MILLIS: u32 = 300;

#[derive(Default)]
pub struct Replay {
    pub is_open: Global<bool>,
    is_playing: Global<bool>,
    /// How many moves are shown as played.
    at: Global<usize>,
    moves: RefCell<Vec<(u32, Move)>>,
    game: RefCell<Option<Minesweeper>>,
    is_judged: Global<bool>,
    review: RefCell<Review>,
}

/// Reads the game that is on screen: the review's, or else the table's.
pub fn with_shown(round: &Round, read: &mut dyn FnMut(&Minesweeper)) {
    match &*round.replay.game.borrow() {
        Some(game) => read(game),
        None => round.game(read).unwrap_or_default(),
    }
}

/// Has each game judged as it ends.
pub fn follow_game(round: &Round) {
    round.table.seat.deals();
    let replay = &round.replay;
    if untrack(|| replay.is_judged.get() || replay.is_open.get()) {
        replay.is_judged.set(false);
        replay.review.take();
        close(round);
    }
    if !round.phase().is_over() {
        return;
    }
    replay.moves.replace(
        round
            .table
            .peek(|session| session.moves())
            .unwrap_or_default(),
    );
    let mut moves = Vec::new();
    for (_, played) in &*replay.moves.borrow() {
        moves.push(played.to_string());
    }
    let puzzle = round
        .game(|game| game.puzzle().to_string())
        .unwrap_or_default();
    round.ask(
        &Job::Review(puzzle, moves),
        Box::new(|round, reply| {
            let Reply::Review(review) = reply else {
                return toast(&t!("worker.failed"));
            };
            round.replay.review.replace(review);
            round.replay.is_judged.set(true);
        }),
    );
}

/// Opens on the fatal move of a loss, and at the start of a win.
pub fn open(round: &Round) {
    let is_lost = round.phase() == Phase::Lost;
    round.replay.at.set(if is_lost {
        length(round).saturating_sub(1)
    } else {
        0
    });
    round.replay.is_open.set(true);
}

pub fn close(round: &Round) {
    round.replay.is_open.set(false);
    round.replay.is_playing.set(false);
    round.replay.game.take();
    round.view.highlight(&[]);
}

fn length(round: &Round) -> usize {
    round.replay.moves.borrow().len()
}

/// What the fatal move came down to, once that is known. It highlights its evidence.
pub fn verdict(round: &Round) -> Option<String> {
    round.replay.is_judged.get();
    round.view.turned.get();
    let fatal = *round
        .replay
        .review
        .borrow()
        .guesses
        .last()
        .filter(|guess| guess.fatal)?;
    Some(untrack(|| explain(round, fatal)))
}

fn explain(round: &Round, guess: Guess) -> String {
    let review = round.replay.review.borrow();
    let chance = speech::chance(permille(guess.risk.chance), guess.exact);
    let missed = review.missed.as_ref().filter(|_| guess.fatal);
    let mut marks = missed.map(reasons::marks).unwrap_or_default();
    if round.replay.is_open.get() {
        marks.insert(0, (guess.risk.cell, Mark::Guess));
        marks.retain(|&(cell, mark)| cell != guess.risk.cell || mark == Mark::Guess);
    }
    round.view.highlight(&marks);
    if let Some((step, &cell)) = missed.and_then(|step| Some((step, step.safe.first()?))) {
        return t!(
            "minesweeper.review.missed",
            speech::place(round, cell),
            reasons::reason(round, step)
        );
    }
    let key = match guess.need {
        Need::Needless => "minesweeper.review.needless",
        Need::Forced => "minesweeper.review.forced",
        Need::Undecided => "minesweeper.review.undecided",
    };
    t!(key, chance)
}

/// Puts the position after `at` moves on the board, and says what comes next in it.
fn show(round: &Round, at: usize) -> String {
    let Some(mut game) = round.game(|game| Minesweeper::start(game.puzzle())) else {
        return String::new();
    };
    for (_, played) in round.replay.moves.borrow().iter().take(at) {
        let _ = game.play(played);
    }
    round.view.move_cursor(game.last_cell());
    round.replay.game.replace(Some(game));
    let guesses = &round.replay.review.borrow().guesses;
    if let Some(&guess) = guesses.iter().find(|guess| guess.index as usize == at) {
        return explain(round, guess);
    }
    round.view.highlight(&[]);
    match guesses.len() {
        _ if !round.replay.is_judged.get() => t!("minesweeper.review.waiting"),
        0 => t!("minesweeper.review.no-guesses"),
        count => t!("minesweeper.review.guesses", count),
    }
}

fn step(round: &Round, by: isize) {
    round.replay.at.set(
        round
            .replay
            .at
            .get()
            .saturating_add_signed(by)
            .min(length(round)),
    );
}

fn next_guess(round: &Round) {
    let (guesses, at) = (&round.replay.review.borrow().guesses, round.replay.at.get());
    if let Some(guess) = guesses
        .iter()
        .find(|guess| guess.index as usize > at)
        .or(guesses.first())
    {
        round.replay.at.set(guess.index as usize);
    }
}

fn toggle_playing(round: &Round) {
    if round.replay.at.get() == length(round) {
        round.replay.at.set(0);
    }
    round.replay.is_playing.set(!round.replay.is_playing.get());
}

fn play_on(round: &Round) {
    if round.replay.is_playing.get() {
        time::every(
            BEAT_MILLIS,
            round.bound(|round| {
                step(round, 1);
                round
                    .replay
                    .is_playing
                    .set(round.replay.at.get() < length(round));
            }),
        );
    }
}

fn heading(round: &Round) -> String {
    let at = round.replay.at.get();
    let millis = round
        .replay
        .moves
        .borrow()
        .get(at.wrapping_sub(1))
        .map_or(0, |timed| timed.0);
    t!(
        "minesweeper.review.move",
        at,
        length(round),
        text::clock(millis)
    )
}

pub fn card(round: &Round) -> El {
    round.watch(play_on);
    let caption = el("p").role("status").bind_text(round.bound(|round| {
        let at = round.replay.at.get();
        round.replay.is_judged.get();
        round.view.turned.get();
        untrack(|| show(round, at))
    }));
    let actions = el("div.actions")
        .child(tool(
            round,
            "round",
            "back",
            "minesweeper.review.back",
            |round| step(round, -1),
        ))
        .child(
            tool(
                round,
                "round",
                "play",
                "minesweeper.review.play",
                toggle_playing,
            )
            .bind_state(
                "aria-pressed",
                round.bound(|round| round.replay.is_playing.get()),
            ),
        )
        .child(tool(
            round,
            "round",
            "next",
            "minesweeper.review.forward",
            |round| step(round, 1),
        ))
        .child(
            tool(
                round,
                "round",
                "target",
                "minesweeper.review.next-guess",
                next_guess,
            )
            .bind_flag(
                "disabled",
                round.bound(|round| {
                    !round.replay.is_judged.get() || round.replay.review.borrow().guesses.is_empty()
                }),
            ),
        );
    if round.phase() == Phase::Lost {
        actions.push(tool(
            round,
            "pill.accent",
            "",
            "minesweeper.go-on",
            Round::go_on,
        ));
    }
    el("section.card.result.replay")
        .label("minesweeper.review")
        .child(el("h2").bind_text(round.bound(heading)))
        .child(caption)
        .child(scrubber(round))
        .child(actions)
        .child(tool(
            round,
            "round",
            "close",
            "minesweeper.review.close",
            close,
        ))
}

fn scrubber(round: &Round) -> El {
    let slider = el("input")
        .attr("type", "range")
        .attr("max", &length(round).to_string())
        .label("minesweeper.review.scrubber");
    let (shown, moved, judged, input) =
        (round.share(), round.share(), round.share(), slider.clone());
    let slider = slider
        .bind(move |slider| set_value(slider, &shown.replay.at.get().to_string()))
        .on("input", move |_| {
            moved.replay.is_playing.set(false);
            moved
                .replay
                .at
                .set(value_of(&input).parse::<u32>().unwrap_or(0) as usize);
        });
    let ticks = el("div.guesses").rebuild(move |ticks| {
        judged.replay.is_judged.get();
        for guess in &judged.replay.review.borrow().guesses {
            let tick = el(if guess.fatal { "i.fatal" } else { "i" });
            tick.set_style(
                "left",
                &format!("calc(100%*{}/{})", guess.index, length(&judged)),
            );
            ticks.push(tick);
        }
    });
    el("div.scrubber").child(ticks).child(slider)
}
