//! The clues that have been typed so far.

use leptos::prelude::*;
use midend::Slot;
use store::{Origin, Place};
use sudoku::{Cell, Digit, Grid};

use crate::{
    games::sudoku::{
        board::{SIZE, cell_at},
        manifest::VARIANT,
    },
    platform::{
        global::set_if_changed,
        storage::{self, with_store},
        tab,
    },
    ui::grid::{Spot, Stride},
};

/// The note that holds the clues, so that they outlast the tab too.
const NOTE: &str = "typed";

const MOST_UNDONE: usize = 200;

#[derive(Clone, Copy)]
pub struct Draft {
    pub clues: RwSignal<Grid>,
    pub cursor: RwSignal<Cell>,
    /// The clues and the cursor before each change.
    earlier: RwSignal<Vec<(Grid, Cell)>>,
}

fn stored() -> Grid {
    let text = with_store(|store| store.note(NOTE));
    text.and_then(|text| text.parse().ok()).unwrap_or_default()
}

/// The slot of a link's puzzle, which is the player's own if they have just typed it in.
pub fn link_slot(name: &str) -> Slot {
    let slot = VARIANT.link_slot(name);
    match name == format!("{:#}", stored()) {
        true => Slot {
            origin: Origin::Typed,
            ..slot
        },
        false => slot,
    }
}

impl Draft {
    pub fn as_it_was_left() -> Self {
        Self {
            clues: RwSignal::new(stored()),
            cursor: tab::remember("sudoku/typing/cursor", Cell::FIRST),
            earlier: tab::remember("sudoku/typing/earlier", Vec::new()),
        }
    }

    pub fn follow_other_tabs(self) {
        storage::on_other_tab(move |_| set_if_changed(self.clues, stored()));
    }

    /// Whether a move has been made on this very puzzle, which its record now holds.
    pub fn has_been_played(self) -> bool {
        let place = Place::link(&format!("{:#}", self.clues.get_untracked()));
        with_store(|store| {
            let is_begun = store
                .game_in(VARIANT.name, place)
                .is_some_and(|it| it.started.is_some());
            is_begun || store.result_in(VARIANT.name, place).is_some()
        })
    }

    /// Moves the cursor along the rows, as far as the first or the last cell.
    pub fn advance(self, cells: isize) {
        let index = self
            .cursor
            .get_untracked()
            .index()
            .saturating_add_signed(cells);
        if let Some(cell) = Cell::all().nth(index) {
            self.cursor.set(cell);
        }
    }

    pub fn step(self, stride: Stride) {
        let from = Spot::from(self.cursor.get_untracked());
        self.cursor
            .set(cell_at(from.way(stride, SIZE).last().unwrap_or(from)));
    }

    /// Writes or erases at the cursor.
    pub fn write(self, digit: Option<Digit>) {
        let mut clues = self.clues.get_untracked();
        clues.set(self.cursor.get_untracked(), digit);
        self.change_to(clues);
    }

    /// Begins again from these clues. Undo brings the others back.
    pub fn replace(self, clues: Grid) {
        self.change_to(clues);
        self.cursor.set(Cell::FIRST);
    }

    pub fn can_undo(self) -> bool {
        !self.earlier.read().is_empty()
    }

    pub fn undo(self) {
        let earlier = self.earlier.write().pop();
        if let Some((clues, cursor)) = earlier {
            self.store(clues);
            self.cursor.set(cursor);
        }
    }

    fn change_to(self, clues: Grid) {
        let before = self.clues.get_untracked();
        if clues != before {
            self.earlier.update(|earlier| {
                earlier.push((before, self.cursor.get_untracked()));
                earlier.drain(..earlier.len().saturating_sub(MOST_UNDONE));
            });
            self.store(clues);
        }
    }

    fn store(self, clues: Grid) {
        let text = (clues != Grid::default()).then(|| clues.to_string());
        with_store(|store| store.set_note(NOTE, text.as_deref()));
        self.clues.set(clues);
    }
}
