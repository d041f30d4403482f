//! The keys of the board itself.

use leptos::prelude::*;
use midend::Phase;
use minesweeper::Cell;
use web_sys::KeyboardEvent;

use super::{Intent, LiveBoard};
use crate::{
    games::minesweeper::board::{Point, point, speech, wants},
    platform::text::t,
    ui::{
        focus::focus_board,
        keys::{is_plain, on_keys, shortcut_letter},
        messages::announce,
    },
};

/// How many cells an arrow moves with Shift.
const STRIDE: i32 = 5;
/// Further than any edge.
const FAR: i32 = 100;

/// Calls `on_key` for any key at all, so that the cursor can show itself.
pub fn listen(live: LiveBoard, on_key: impl Fn() + 'static) {
    on_keys(move |event| {
        on_key();
        if live.game.phase() == Phase::Paused || !is_plain(event) {
            return false;
        }
        if let Some(by) = step(event) {
            in_turn(live, move || {
                let (view, camera) = (live.board.view, live.board.view.camera.get());
                visit(live, camera.cell(camera.spot(view.cursor.get()).plus(by)));
            });
            return true;
        }
        let command = command(event);
        if let Some(command) = command.filter(|_| !event.repeat()) {
            in_turn(live, move || command(live));
        }
        command.is_some()
    });
}

/// Keys wait for a board that is not on screen yet.
fn in_turn(live: LiveBoard, input: impl FnOnce() + 'static) {
    match live.game.phase() {
        Phase::Loading => live.when_ready(input),
        _ => input(),
    }
}

fn step(event: &KeyboardEvent) -> Option<Point> {
    let way = match &*event.key() {
        "ArrowLeft" => point(-1, 0),
        "ArrowRight" => point(1, 0),
        "ArrowUp" => point(0, -1),
        "ArrowDown" => point(0, 1),
        "Home" => point(-FAR, 0),
        "End" => point(FAR, 0),
        "PageUp" => point(0, -FAR),
        "PageDown" => point(0, FAR),
        _ => return None,
    };
    Some(way.scaled(if event.shift_key() { STRIDE } else { 1 }, 1))
}

fn command(event: &KeyboardEvent) -> Option<fn(LiveBoard)> {
    Some(match (&*event.key(), shortcut_letter(event)) {
        ("Enter" | " ", _) => |live| act(live, Intent::Dig),
        ("+" | "=", _) => |live| live.board.view.zoom_in(),
        ("-", _) => |live| live.board.view.zoom_out(),
        ("0", _) => |live| live.board.view.fit(),
        (_, Some('f')) => |live| act(live, Intent::Mark),
        (_, Some('n')) => next_number,
        (_, Some('a')) => |live| announce(speech::neighbours(live.board)),
        _ => return None,
    })
}

fn act(live: LiveBoard, intent: Intent) {
    let cell = live.board.view.cursor.get();
    live.board.view.move_cursor(cell);
    live.act(intent, cell);
}

/// Moves the cursor to a cell, and says what is there.
pub fn visit(live: LiveBoard, cell: Cell) {
    live.board.view.move_cursor(cell);
    focus_board();
    announce(speech::describe(live.board, cell));
}

/// Goes to the next number, as the player reads, that still touches an unflagged covered cell.
fn next_number(live: LiveBoard) {
    let camera = live.board.view.camera.get();
    let (sides, from) = (camera.sides(), camera.spot(live.board.view.cursor.get()));
    let area = sides.x * sides.y;
    let found = live.board.with_game(|game| {
        let places = (1..=area).map(|step| (from.y * sides.x + from.x + step) % area);
        let mut cells = places.map(|place| camera.cell(point(place % sides.x, place / sides.x)));
        cells.find(|&cell| wants(game, cell).is_some_and(|(_, covered)| covered > 0))
    });
    match found.flatten() {
        Some(cell) => visit(live, cell),
        None => announce(t!(minesweeper.no_number)),
    }
}
