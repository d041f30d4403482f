//! Sudoku's lines of the menu, and the sheets for a new puzzle and for sharing.

use std::cell::Cell;

use leptos::prelude::window;
use play::{Place, Session};
use sudoku::{Level, Move, Puzzle};

use super::{
    VARIANT, address_of, import, learn,
    round::Round,
    settings::{self, DIGIT_FIRST, LEVEL},
    words,
};
use crate::{
    platform::{history, random, storage::with_store, text::t},
    ui::{
        buttons::{link, menu_item},
        dom::{El, el, icon},
        messages::toast,
        share::{copy, share},
        sheet,
    },
};

thread_local! {
    /// Set on the way to `#/sudoku`, from whichever page the player asked for a new puzzle.
    static WANTS_NEW: Cell<bool> = const { Cell::new(false) };
}

pub fn take_wish_for_new() -> bool {
    WANTS_NEW.take()
}

pub fn add_lines(round: Round, lines: &El) {
    lines.push(menu_item("plus", "sudoku.new", choose_level));
    if round.table.seat.phase().takes_moves() {
        lines.push(menu_item("restart", "sudoku.restart", move || {
            if round.play(&Move::Restart) {
                toast(&t!("sudoku.done.restart"));
            }
        }));
    } else if let (Place::Kept(_), Some(puzzle)) = (
        round.table.seat.place,
        round.game(|game| game.puzzle().clone()),
    ) && round.table.seat.phase().is_over()
    {
        lines.push(menu_item("restart", "sudoku.again", move || {
            let session = Session::new(puzzle.clone(), puzzle.level() as u8, 0);
            round.table.replace(session.unranked(random()));
        }));
    }
    lines.push(link("row", "learn", "sudoku.learn", learn::CONTENTS));
    lines.push(menu_item("upload", "sudoku.import", || import::open("")));
    if let Some(puzzle) = round.game(|game| game.puzzle().clone()) {
        lines.push(menu_item("share", "sudoku.share", move || {
            offer_sharing(&puzzle)
        }));
    }
    lines.push(settings::line(DIGIT_FIRST));
}

pub fn choose_level() {
    sheet::open(&t!("sudoku.new"), |body| {
        let rows = el("div.rows");
        for &level in &Level::ALL {
            let about = el("small").t(&["sudoku.about.", level.name()].concat());
            let name = el("span").child(el("b").text(&words::level(level)));
            let row = el("button.row").child(name.child(about));
            rows.push(row.child(icon("next")).on_click(move || start(level)));
        }
        rows.push(link("row", "star", "daily.today", VARIANT.daily));
        body.push(rows);
    });
}

/// Deals a new puzzle at `#/sudoku`, after asking if that gives up the one that is there.
pub fn start(level: Level) {
    let go = move || {
        sheet::close();
        LEVEL.set(level.name());
        WANTS_NEW.set(true);
        history::visit(VARIANT.current);
    };
    match with_store(|store| store.save(&VARIANT.slot(Place::Current))) {
        Some(save) if save.in_progress() => sheet::confirm("sudoku.give-up", go),
        _ => go(),
    }
}

fn offer_sharing(puzzle: &Puzzle) {
    sheet::open(&t!("sudoku.share"), |body| {
        let link = history::link_to(&address_of(puzzle));
        let line = puzzle.clues().to_string();
        body.push(
            el("div.rows")
                .child(menu_item("link", "sudoku.share.link", move || share(&link)))
                .child(menu_item("copy", "sudoku.share.line", move || copy(&line)))
                .child(menu_item("printer", "sudoku.print", || {
                    _ = window().print()
                })),
        );
    });
}
