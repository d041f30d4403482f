//! Help: Check, and hints in three taps.

use std::rc::Rc;

use leptos::prelude::*;
use sudoku::{Cells, Sudoku};
use worker::sudoku::{Job, Offer, Reply};

use super::{learn, round::Round, settings::TIDY, words::say};
use crate::{
    platform::{scope::steady, text::t},
    ui::{
        buttons::{icon_button, icon_link},
        cards::hint_card,
        dom::{El, el},
        messages::toast,
        sheet::in_page,
    },
};

pub fn check(round: Round) {
    round.table.edit(&|session| session.count_hint());
    let wrong = round.game(Sudoku::wrong_digits).unwrap_or(Cells::NONE);
    round.change(&|state| state.checked = wrong);
    let mut cells = Vec::new();
    for cell in wrong {
        cells.push(t!("sudoku.cell.short", cell.row() + 1, cell.column() + 1));
    }
    toast(&match round.game(Sudoku::mistake).flatten() {
        None => t!("sudoku.check.right"),
        Some(_) if wrong.is_empty() => t!("sudoku.check.notes"),
        Some(_) if wrong.len() > 4 => t!("sudoku.check.many", wrong.len()),
        Some(_) => t!("sudoku.check.wrong", wrong.len(), cells.join(", ")),
    });
}

/// One tap on Hint: it asks for a hint, shows more of it, or makes its move.
pub fn next(round: Round) {
    let state = round.state();
    match state.advice {
        None => ask(round, state.turn),
        Some(advice) if advice.technique.is_some() && state.stage == advice.stages.len() => {
            if accept(round, &advice.offers[0]) && round.table.seat.phase().takes_moves() {
                toast(&say(&advice.offers[0].text));
            }
        }
        Some(advice) => round.change(&|state| {
            state.stage = advice.stages.len().min(state.stage + 1);
            state.is_hint_tucked = false;
        }),
    }
}

pub fn close(round: Round) {
    round.change(&|state| state.stage = 0);
}

fn ask(round: Round, turn: u32) {
    let Some(position) = round.game(Sudoku::position) else {
        return;
    };
    let job = Job::Hint(position, TIDY.get());
    in_page(&|| {
        round.worker.ask(&job, move |reply| {
            let Some(Reply::Hint(advice)) = reply else {
                return toast(&t!("worker.failed"));
            };
            if !round.table.seat.phase().takes_moves() {
                return;
            }
            // After a move this asks again, and after an earlier tap's answer it goes on from there.
            let state = round.state();
            if state.turn == turn && state.advice.is_none() {
                let advice = Rc::new(advice);
                round.table.edit(&|session| session.count_hint());
                round.change(&|state| state.advice = Some(Rc::clone(&advice)));
            }
            next(round);
        });
    });
}

fn accept(round: Round, offer: &Offer) -> bool {
    (offer.action.parse()).is_ok_and(|action| round.play(&action))
}

pub fn card(round: Round) -> El {
    // Moving the cursor must not have the hint read out again.
    let shown = steady(move || round.state().turn as usize * 4 + round.state().stage);
    el("div.slot.advice").rebuild(move |slot| {
        shown.get();
        let state = untrack(|| round.state());
        let Some(advice) = state.advice.filter(|_| state.stage > 0) else {
            return;
        };
        let card = hint_card(&say(&advice.title), &say(&advice.stages[state.stage - 1].0));
        if let Some(technique) = advice.technique {
            card.push(el("p.muted").t(match state.stage {
                1 => "sudoku.hint.why",
                _ => "sudoku.hint.move",
            }));
            let lesson = learn::address(technique);
            card.push(icon_link("learn", "sudoku.hint.learn", &lesson));
        } else {
            let actions = el("div.actions");
            for (index, offer) in advice.offers.iter().enumerate() {
                let advice = Rc::clone(&advice);
                let button = el(["button.pill.accent", "button.pill"][index.min(1)]);
                let choose = move || _ = accept(round, &advice.offers[index]);
                actions.push(button.text(&say(&offer.text)).on_click(choose));
            }
            card.push(actions);
        }
        slot.push(card.child(icon_button("close", "hint.close", move || close(round))));
    })
}
