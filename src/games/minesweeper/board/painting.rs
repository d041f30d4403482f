//! Keeps the board's canvas in step with its state.

use leptos::prelude::*;
use minesweeper::{Cell, Tile};
use web_sys::{Event, HtmlCanvasElement};

use super::{
    appearance::Face,
    canvas::Canvas,
    state::{BoardState, Shown, wants},
};
use crate::{
    games::minesweeper::settings::DIM,
    platform::scope::{listen, watch},
};

/// A browser may wipe a canvas to save memory, and says so once it can be drawn on again.
pub fn repaint_when_restored(board: BoardState, canvas: &HtmlCanvasElement) {
    listen(canvas, "contextrestored", move |_: &Event| {
        board.view.restyled.update(|count| *count += 1);
    });
}

/// `picked_out` is the place in reading order of the cell whose chip is being touched.
pub fn keep_painted(
    board: BoardState,
    element: HtmlCanvasElement,
    picked_out: Signal<Option<u32>>,
) {
    repaint_when_restored(board, &element);
    let (mut canvas, mut style) = (Canvas::new(element), 0);
    watch(move || {
        if std::mem::replace(&mut style, board.view.restyled.get()) != style {
            canvas.forget();
        }
        let (camera, odds) = (board.view.camera.get(), board.odds.read());
        let (pressed, picked_out) = (board.pressed.get(), picked_out.get());
        let dims = DIM.get();
        let face = |shown: &Shown, inks: &[_], cell: Cell| {
            let index = camera.size.index(cell);
            let ink = inks.get(index).copied().flatten();
            let tile = shown.tile(cell, ink);
            let is_under = |(at, is_wide): (Cell, bool)| at.distance(cell) <= u8::from(is_wide);
            let chance = odds.at(index).filter(|_| tile == Tile::Covered);
            Face {
                tile,
                ink,
                is_dim: dims && ink.is_none() && wants(&shown.game, cell) == Some((0, 0)),
                is_pressed: pressed.is_some_and(is_under)
                    && matches!(tile, Tile::Covered | Tile::Question),
                is_picked_out: picked_out == Some(index as u32),
                odds: chance.map(|chance| (chance.percent(), chance.is_exact)),
            }
        };
        if let Some(shown) = &*board.shown.read() {
            board.with_inks(|inks| {
                canvas.paint(&camera, None, &|cell| face(shown, inks, cell));
            });
        }
    });
}
