//! The tools and the digits under the board.

use sudoku::{Digit, Sudoku};

use super::{
    hints,
    input::Input,
    result,
    round::Round,
    settings::{CHECK, COUNTS, DIGIT_FIRST, HINTS},
};
use crate::{
    platform::text::t,
    ui::{
        buttons::button,
        dom::{El, el, icon},
    },
};

pub fn dock(round: Round) -> El {
    let pad = el("div.pad").role("group").label("sudoku.digits");
    for digit in Digit::all() {
        pad.push(key(round, Some(digit)));
    }
    el("div.dock")
        .child(hints::card(round))
        .child(tools(round))
        .child(pad.child(key(round, None)))
        .child(result::card(round))
        .bind(move |dock| {
            let state = round.state();
            let hint = if state.is_hint_tucked {
                "tucked"
            } else {
                "open"
            };
            dock.set("data-hint", (state.stage > 0).then_some(hint));
            dock.set("data-notes", state.writes_notes.then_some(""));
        })
}

fn tools(round: Round) -> El {
    let tool = |icon, key, input| button("tool", icon, key, move || round.take(input));
    let undo = tool("undo", "sudoku.undo", Input::Undo);
    let redo = tool("redo", "sudoku.redo", Input::Redo);
    let notes = tool("notes", "sudoku.notes", Input::Notes);
    let check = tool("verify", "sudoku.check", Input::Check);
    let hint = tool("hint", "hint", Input::Hint);
    el("div.tools")
        .child(undo.clone())
        .child(redo.clone())
        .child(notes.clone())
        .child(tool("wand", "sudoku.fill", Input::Fill))
        .child(check.clone())
        .child(hint.clone())
        .bind(move |_| {
            // Unlike `disabled`, this lets a button keep the focus as the last move is undone.
            let unless =
                |can: fn(&Sudoku) -> bool| (round.game(can) != Some(true)).then_some("true");
            undo.set("aria-disabled", unless(Sudoku::can_undo));
            redo.set("aria-disabled", unless(Sudoku::can_redo));
            notes.set("aria-pressed", Some(truth(round.state().writes_notes)));
            check.set("hidden", (!CHECK.get()).then_some(""));
            hint.set("hidden", (!HINTS.get()).then_some(""));
        })
}

/// A digit with the count that is left of it, or for `None` the eraser.
fn key(round: Round, digit: Option<Digit>) -> El {
    let count = el("small");
    let key = match digit {
        Some(digit) => (el("button").child(el("b").text(&digit.to_string()))).child(count.clone()),
        None => el("button").label("sudoku.erase").child(icon("erase")),
    };
    key.on_click(move || round.take(Input::Pad(digit)))
        .bind(move |key| {
            let is_held = truth(round.state().held == Some(digit));
            key.set("aria-pressed", DIGIT_FIRST.get().then_some(is_held));
            let Some(digit) = digit else {
                return;
            };
            let left = round.game(|game| game.left(digit)).filter(|_| COUNTS.get());
            let (name, shown) = match left {
                None => (digit.to_string(), String::new()),
                Some(0) => (t!("sudoku.digit.complete", digit), String::new()),
                Some(left) => (t!("sudoku.digit.left", digit, left), left.to_string()),
            };
            key.set("aria-label", Some(&name));
            key.set("data-complete", (left == Some(0)).then_some(""));
            count.set("data-left", Some(&shown));
        })
}

fn truth(holds: bool) -> &'static str {
    if holds { "true" } else { "false" }
}
