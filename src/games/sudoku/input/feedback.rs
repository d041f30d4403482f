//! What the player sees, hears and feels after a move, whether it was made by hand or by a hint.

use leptos::prelude::*;
use midend::Session;
use sudoku::{Cell, Cells, Move, Refusal, Sudoku, explain::Ink};

use super::Controls;
use crate::{
    games::sudoku::{explain::chips, settings::CONFLICTS},
    platform::{
        audio::{Cue, cue},
        global::set_if_changed,
        scope::watch,
        text::t,
    },
    ui::messages::{announce, clear_toast, toast},
};

pub fn follow_moves(controls: Controls) {
    let game = controls.game;
    let on_screen = StoredValue::new(0);
    let (marked_in, is_full_but_wrong) =
        (game.remember("link/game", None), StoredValue::new(false));
    watch(move || {
        on_screen.set_value(game.generation());
        // Half a link belongs to the puzzle on which it was begun.
        if let Some(id) = game
            .peek(Session::id)
            .filter(|&id| Some(id) != marked_in.get_untracked())
        {
            marked_in.set(Some(id));
            set_if_changed(controls.link_start, None);
        }
        set_if_changed(controls.last_digit, Default::default());
    });
    watch(move || {
        let cells = controls.cells();
        if !untrack(|| (controls.selected() | controls.cursor.get()) - cells).is_empty() {
            controls.several.set(Cells::NONE);
            controls.cursor.set(Cell::FIRST);
        }
    });
    game.on_played(move |action| {
        // The moves that come with a deal are not the player's.
        if on_screen.get_value() == game.generation() {
            controls.read(|board| follow(controls, board, action));
            let is_now = controls.read(Sudoku::is_full_but_wrong) == Some(true);
            if std::mem::replace(&mut *is_full_but_wrong.write_value(), is_now) && !is_now {
                clear_toast();
            }
            report(controls, action);
        }
    });
    game.on_refused(|refusal| {
        toast(match refusal {
            Refusal::Given => t!(sudoku.refused.given),
            Refusal::Filled => t!(sudoku.refused.filled),
            Refusal::NoChange | Refusal::Outside | Refusal::Mixed | Refusal::Over => return,
        });
        cue(Cue::Refuse);
    });
}

fn follow(controls: Controls, game: &Sudoku, action: &Move) {
    if game.only_marked(action) {
        let explanation = controls.game.hint_state().map(|hint| hint.number);
        return set_if_changed(controls.marked_under, explanation);
    }
    if *action == Move::Restart {
        set_if_changed(controls.link_start, None);
    }
    let mut last_digit = Default::default();
    if let Move::Put { cell, .. } = *action {
        controls.select(Cells::NONE, cell);
        last_digit = (cell.into(), completed_units(game, cell));
    }
    let checked = (controls.checked.get().0, controls.shown_wrong());
    set_if_changed(controls.checked, checked);
    set_if_changed(controls.last_digit, last_digit);
}

/// None while conflicts are hidden, since a unit that did not glow would give one away.
fn completed_units(game: &Sudoku, cell: Cell) -> Cells {
    let sound = game.grid().filled() - game.conflicts();
    let units = game
        .geometry()
        .units_of(cell)
        .iter()
        .map(|unit| unit.cells());
    let complete = units.filter(|&cells| CONFLICTS.get() && (cells - sound).is_empty());
    complete.fold(Cells::NONE, |all, cells| all | cells)
}

fn report(controls: Controls, action: &Move) {
    if controls.game.phase().is_over() {
        return;
    }
    let describe = |cell: Cell| controls.writing().describe(cell);
    match *action {
        Move::Put { cell, .. }
        | Move::Note { cell, .. }
        | Move::Unnote { cell, .. }
        | Move::Erase(cell) => announce(describe(cell)),
        Move::RuleOut(ref candidates) => {
            announce(t!(
                sudoku.done.ruled_out,
                candidates = chips::candidates(candidates, Ink::Wrong)
            ));
        }
        Move::Several(_) | Move::Mark(_) => announce(controls.describe_selection()),
        Move::FillNotes => announce(t!(sudoku.done.fill)),
        Move::Redo => announce(t!(sudoku.done.redo)),
        Move::Restart => toast(t!(sudoku.done.restart)),
        Move::Undo | Move::Back(_) | Move::Rewind => announce(t!(sudoku.done.undo)),
    }
    cue(match action {
        Move::Note { .. } | Move::Unnote { .. } | Move::Several(_) | Move::Mark(_) => Cue::Mark,
        _ => Cue::Tap,
    });
    if controls.read(|game| game.is_full_but_wrong() && !game.only_marked(action)) == Some(true) {
        toast(t!(sudoku.full.text));
    }
}
