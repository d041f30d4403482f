//! All that a board shows.

use leptos::prelude::*;
use minesweeper::{
    Cell, Minesweeper, Tile,
    app::{Chance, Chances, Ink, Mark},
};

use super::viewport::Viewport;

/// A position on screen.
#[derive(Clone)]
pub struct Shown {
    pub game: Minesweeper,
    /// Changes whenever the position does, other than by a move.
    pub generation: u32,
}

impl Shown {
    /// Tells one position from another. A move adds one to the second number.
    pub fn stamp(&self) -> (u32, u32) {
        (self.generation, self.game.clicks())
    }
}

#[derive(Clone, Copy)]
pub struct BoardState {
    pub shown: Memo<Option<Shown>>,
    pub view: Viewport,
    /// By cell, or empty.
    inks: Memo<Vec<Option<Ink>>>,
    pub odds: RwSignal<Chances>,
    /// The cell under a press, and whether its neighbours go down with it.
    pub pressed: RwSignal<Option<(Cell, bool)>>,
}

impl PartialEq for Shown {
    fn eq(&self, other: &Self) -> bool {
        use play::Game;

        (self.stamp(), self.game.status()) == (other.stamp(), other.game.status())
    }
}

impl BoardState {
    pub fn new(shown: Memo<Option<Shown>>, marks: Memo<Vec<Mark>>) -> Self {
        let size = Memo::new(move |_| shown.with(|shown| Some(shown.as_ref()?.game.size())));
        let inks = Memo::new(move |_| {
            let (Some(size), mut inks) = (size.get(), Vec::new()) else {
                return Vec::new();
            };
            for mark in marks.read().iter().filter(|mark| size.contains(mark.cell)) {
                inks.resize(size.area(), None);
                inks[size.index(mark.cell)] = Some(mark.ink);
            }
            inks
        });
        Self {
            shown,
            view: Viewport::new(marks),
            inks,
            odds: RwSignal::default(),
            pressed: RwSignal::default(),
        }
    }

    /// Reads the game on screen, and subscribes to it.
    pub fn with_game<R>(self, read: impl FnOnce(&Minesweeper) -> R) -> Option<R> {
        self.shown.read().as_ref().map(|shown| read(&shown.game))
    }

    pub fn with_inks<R>(self, read: impl FnOnce(&[Option<Ink>]) -> R) -> R {
        read(&self.inks.read())
    }

    /// A cell's tile, its ink and its chance of being a mine, as far as those are shown.
    pub fn look_at(self, cell: Cell) -> (Tile, Option<Ink>, Option<Chance>) {
        let found = self.with_game(|game| (game.tile(cell), game.size().index(cell)));
        let (tile, index) = found.unwrap_or((Tile::Covered, 0));
        let ink = self.with_inks(|inks| *inks.get(index)?);
        (tile, ink, self.odds.read().at(index))
    }

    /// Puts the cursor where the game goes on, in the middle of the view.
    pub fn go_to_start(self) {
        let start = self.with_game(|game| {
            let size = game.size();
            let middle = Cell {
                col: size.cols / 2,
                row: size.rows / 2,
            };
            (
                size,
                game.puzzle().board().map_or(middle, |_| game.last_cell()),
            )
        });
        if let Some((size, cursor)) = start {
            self.view.begin(size, cursor);
        }
    }
}
