//! All that a board shows.

use leptos::prelude::*;
use minesweeper::{
    Cell, Minesweeper, Tile,
    engine::Chances,
    explain::{Chance, Ink, Mark},
};
use play::{Game, Status};

use super::viewport::Viewport;

/// A position on screen.
#[derive(Clone)]
pub struct Shown {
    pub game: Minesweeper,
    /// Changes whenever the position does, other than by a move.
    pub generation: u32,
    /// The mine that the next move hit, while the loss is being explained.
    pub fatal: Option<Cell>,
    /// The time on the clock, in an earlier position.
    pub millis: Option<u32>,
}

impl Shown {
    /// Tells one position from another. A move adds one to the second number.
    pub fn stamp(&self) -> (u32, u32) {
        (self.generation, self.game.clicks())
    }

    /// A win by flags shows the numbers that it left covered.
    pub fn tile(&self, cell: Cell, ink: Option<Ink>) -> Tile {
        let game = &self.game;
        let is_supposed = matches!(ink, Some(Ink::IfMine | Ink::IfSafe));
        match (game.tile(cell), game.puzzle().board()) {
            _ if self.fatal == Some(cell) && !is_supposed => Tile::Detonated,
            (Tile::Covered, Some(board)) if game.status() == Status::Won => {
                let around = game.size().neighbours(cell);
                Tile::Uncleared(around.filter(|&next| board.is_mine(next)).count() as u8)
            }
            (tile, _) => tile,
        }
    }
}

/// For a number, how many flags it lacks, and how many cells around it are covered and have none.
pub fn wants(game: &Minesweeper, cell: Cell) -> Option<(i32, i32)> {
    let Tile::Open(number @ 1..) = game.tile(cell) else {
        return None;
    };
    let (mut lacking, mut covered) = (number.into(), 0);
    for next in game.size().neighbours(cell) {
        match game.tile(next) {
            Tile::Flag => lacking -= 1,
            Tile::Covered | Tile::Question => covered += 1,
            _ => {}
        }
    }
    Some((lacking, covered))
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
        let key = |shown: &Self| (shown.stamp(), shown.game.status(), shown.fatal);
        key(self) == key(other)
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
        let index = self.with_game(|game| game.size().index(cell)).unwrap_or(0);
        let ink = self.with_inks(|inks| *inks.get(index)?);
        let tile = self
            .shown
            .read()
            .as_ref()
            .map(|shown| shown.tile(cell, ink));
        (
            tile.unwrap_or(Tile::Covered),
            ink,
            self.odds.read().at(index),
        )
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
