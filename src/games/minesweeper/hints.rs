//! Hints in three taps: where to look, why, and the move.

use std::cell::{self, RefCell};

use leptos::prelude::untrack;
use minesweeper::{Action, Hint};
use worker::minesweeper::{Job, Reply, permille};

use super::{face::Mark, laying, page::tool, reasons, round::Round, speech};
use crate::{
    platform::{scope::Global, text::t},
    ui::{cards::hint_card, dom::El, messages::toast, sheet::in_page},
};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Stage {
    #[default]
    Closed,
    Where,
    Why,
}

#[derive(Default)]
pub struct Advice {
    hint: RefCell<Option<Hint>>,
    stage: Global<Stage>,
    /// The taps that wait for the worker's answer.
    taps: cell::Cell<u32>,
}

pub fn is_open(round: &Round) -> bool {
    round.advice.stage.get() != Stage::Closed
}

pub fn close(round: &Round) {
    if round.advice.hint.take().is_some() {
        round.view.highlight(&[]);
    }
    round.advice.stage.set(Stage::Closed);
}

/// An explanation stays for as long as the player is carrying it out by hand.
pub fn after_move(round: &Round, action: Action) {
    let goes_on = match (&*round.advice.hint.borrow(), action) {
        (
            Some(hint @ (Hint::Step(step) | Hint::WrongFlag(step))),
            Action::Dig(cell) | Action::Flag(cell) | Action::Question(cell) | Action::Unmark(cell),
        ) => {
            (step.safe.contains(&cell) || step.mines.contains(&cell))
                && next_action(round, hint).is_some()
        }
        _ => false,
    };
    if !goes_on || round.advice.stage.get() != Stage::Why {
        close(round);
    }
}

fn next_action(round: &Round, hint: &Hint) -> Option<Action> {
    round.game(|game| hint.next_action(game))?
}

pub fn next(round: &Round) {
    if laying::holds_back(round, Box::new(next)) || !round.phase().takes_moves() {
        return;
    }
    let advice = &round.advice;
    match advice.stage.get() {
        _ if round.unlaid().is_some() => toast(&t!("minesweeper.dig-first")),
        Stage::Closed if advice.taps.replace(advice.taps.get() + 1) > 0 => {}
        Stage::Closed => in_page(&|| ask(round)),
        Stage::Where => advice.stage.set(Stage::Why),
        Stage::Why => {
            let hint = advice.hint.take();
            while let Some(action) = hint.as_ref().and_then(|hint| next_action(round, hint)) {
                if !round.play(action) {
                    break;
                }
                round.view.cursor.set(action.cell().unwrap_or_default());
            }
            round.view.highlight(&[]);
            close(round);
        }
    }
}

fn ask(round: &Round) {
    let (turn, cursor) = (round.turn(), round.view.cursor.get());
    let Some(position) = round.game(|game| game.position().near(cursor)) else {
        return;
    };
    round.ask(
        &Job::Hint(position),
        Box::new(move |round, reply| {
            let taps = round.advice.taps.take();
            match reply {
                _ if turn != round.turn() => {}
                Reply::Hint(Some(hint)) => {
                    round.table.edit(&|session| session.count_hint());
                    round.advice.hint.replace(Some(hint));
                    round.advice.stage.set(Stage::Where);
                    // Taps made blind never dig a guess.
                    if taps > 1 && !is_a_step(round) {
                        return next(round);
                    }
                    (1..taps).for_each(|_| next(round));
                }
                Reply::Hint(None) => toast(&t!("minesweeper.hint.none")),
                _ => toast(&t!("worker.failed")),
            }
        }),
    );
}

fn is_a_step(round: &Round) -> bool {
    matches!(
        *round.advice.hint.borrow(),
        Some(Hint::Step(_) | Hint::WrongFlag(_))
    )
}

pub fn card(round: &Round, slot: &El) {
    let explains = round.advice.stage.get() == Stage::Why;
    // The words follow the board when it turns.
    round.view.turned.get();
    let Some(hint) = &*round.advice.hint.borrow() else {
        return;
    };
    let (title, text, marks) = untrack(|| match hint {
        Hint::Step(step) | Hint::WrongFlag(step) => {
            let is_wrong = matches!(hint, Hint::WrongFlag(_));
            let title = if is_wrong {
                "minesweeper.hint.wrong-flag"
            } else {
                reasons::title(step)
            };
            match (explains, is_wrong) {
                (true, _) => (title, reasons::why(round, step), reasons::marks(step)),
                (false, true) => {
                    let flag = step.safe.first().copied().unwrap_or_default();
                    (
                        title,
                        t!("minesweeper.look.flag", speech::place(round, flag)),
                        vec![(flag, Mark::Ringed)],
                    )
                }
                (false, false) => (
                    title,
                    reasons::where_to_look(round, step),
                    reasons::rings(step),
                ),
            }
        }
        Hint::Guess(risk) | Hint::Undecided(risk) => {
            let exact = matches!(hint, Hint::Guess(_));
            let title = if exact {
                "minesweeper.hint.guess"
            } else {
                "minesweeper.hint.undecided"
            };
            let chance = speech::chance(permille(risk.chance), exact);
            let key = [title, if explains { ".why" } else { ".where" }].concat();
            (
                title,
                t!(key, speech::place(round, risk.cell), chance),
                vec![(risk.cell, Mark::Guess)],
            )
        }
    });
    round.view.highlight(&marks);
    slot.push(hint_card(&t!(title), &text).child(tool(
        round,
        "round",
        "close",
        "hint.close",
        close,
    )));
    if let (Hint::Step(step), true) = (hint, explains) {
        untrack(|| reasons::say_cells(round, &text, step));
    }
}

/// What the next tap on Hint does.
pub fn label(round: &Round) -> String {
    t!(match round.advice.stage.get() {
        Stage::Closed => "hint",
        Stage::Where => "minesweeper.hint.why",
        Stage::Why => "minesweeper.hint.play",
    })
}

/// Drops the hint when the game changes other than by the player's move.
pub fn follow_deals(round: &Round) {
    round.table.seat.deals();
    close(round);
}
