//! Moving the cursor, and selecting several cells.

use leptos::prelude::*;
use sudoku::{Cell, Cells};

use super::controls::Controls;
use crate::{
    games::sudoku::{board::cell_at, explain},
    platform::{global::set_if_changed, text::t},
    ui::{
        grid::{Spot, Stride},
        messages::announce,
    },
};

/// What a step of the cursor does to the selection.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// It follows the cursor.
    Follow,
    Extend,
    Stay,
}

impl Controls {
    /// With no cells, only the cursor's is selected. A drill's answer is always in one cell.
    pub(super) fn select(self, cells: Cells, cursor: Cell) {
        let before = self.selected().len();
        let is_plain = self.game.is_practice || cells == cursor.into();
        set_if_changed(self.several, if is_plain { Cells::NONE } else { cells });
        set_if_changed(self.cursor, cursor);
        let count = self.selected().len();
        if count != before {
            announce(t!(sudoku.selected, count = count));
        }
    }

    pub(super) fn adds_cells(self) -> bool {
        self.is_adding.get() && self.has_tools()
    }

    pub(super) fn toggle_adding(self) {
        self.is_adding.update(|is_on| *is_on ^= true);
        if !self.is_adding.get() {
            self.select(Cells::NONE, self.cursor.get());
        }
        announce(explain::switched(
            t!(sudoku.mode.several),
            self.is_adding.get(),
        ));
    }

    /// Says whether the cell was added.
    pub(super) fn toggle_cell(self, cell: Cell) -> bool {
        let adds = !self.selected().contains(cell);
        self.add_or_remove(adds, cell.into(), cell);
        adds
    }

    pub(super) fn add_or_remove(self, adds: bool, cells: Cells, cursor: Cell) {
        let selected = self.selected();
        self.select(
            if adds {
                selected | cells
            } else {
                selected - cells
            },
            cursor,
        );
    }

    pub(super) fn move_to(self, cell: Cell, reach: Reach) {
        let cells = match reach {
            Reach::Extend => self.selected() | cell,
            Reach::Follow if !self.adds_cells() => Cells::NONE,
            _ => self.selected(),
        };
        self.select(cells, cell);
    }

    pub(super) fn step(self, stride: Stride, reach: Reach) {
        let side = self.geometry.read().side();
        for spot in Spot::from(self.cursor.get()).way(stride, side).skip(1) {
            self.move_to(cell_at(spot), reach);
        }
        // At an edge too, a plain step leaves only the cursor's cell selected.
        self.move_to(self.cursor.get(), reach);
    }

    /// Selects the cells with the same digit or, of an empty cell, the same colour.
    pub(super) fn select_equals(self, cell: Cell) {
        let contents = self.writing().contents;
        let look = |cell: Cell| {
            let content = &contents[cell.index()];
            (
                content.digit,
                content.markup.colour.filter(|_| content.digit.is_none()),
            )
        };
        if look(cell) != (None, None) {
            let equals = self.cells().filter(|&other| look(other) == look(cell));
            self.select(equals.fold(Cells::NONE, |all, cell| all | cell), cell);
        }
    }
}
