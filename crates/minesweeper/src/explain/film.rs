//! Builds an explanation frame by frame. What one frame concludes stays drawn in the next.

use midend::{Explanation, Frame};

use super::{Cells, Ink, Line, Mark, Number, Topic, offer::Offer};
use crate::{Cell, Minesweeper, lines::why};

/// `say!` for a line that names `cells`, and whose grammar goes by their `count`.
macro_rules! say_of {
    ($($key:ident).+, $cells:ident $(, $($values:tt)+)?) => {
        play::say!($($key).+, count = $cells.cells.len(), cells = $cells $(, $($values)+)?)
    };
}
pub(crate) use say_of;

#[derive(Default)]
pub struct Film {
    frames: Vec<Frame<Minesweeper>>,
    /// The marks that every later frame has.
    kept: Vec<Mark>,
    /// The marks of the next frame alone.
    passing: Vec<Mark>,
    /// How many marks were kept when each open supposition began.
    before_supposing: Vec<usize>,
    offer: Offer,
}

impl Film {
    /// Rings a number in the next frame.
    pub fn ring(&mut self, number: Number) -> Number {
        self.draw(vec![number.cell], Ink::Ring(number.colour));
        number
    }

    /// Draws cells in the next frame.
    pub fn draw(&mut self, cells: Vec<Cell>, ink: Ink) -> Cells {
        self.passing.extend(marks(&cells, ink));
        Cells { cells, ink }
    }

    /// Draws cells from the next frame on.
    pub fn keep(&mut self, cells: Vec<Cell>, ink: Ink) -> Cells {
        self.kept.extend(marks(&cells, ink));
        self.draw(cells, ink)
    }

    /// Concludes something of cells. Outside a supposition, the film offers to act on it.
    pub fn decide(&mut self, cells: Vec<Cell>, are_mines: bool) -> Cells {
        let ink = match (self.before_supposing.last(), are_mines) {
            (Some(_), true) => Ink::IfMine,
            (Some(_), false) => Ink::IfSafe,
            (None, true) => Ink::Mine,
            (None, false) => Ink::Safe,
        };
        match ink {
            Ink::Mine => self.offer.mines.extend(&cells),
            Ink::Safe => self.offer.digs.extend(&cells),
            _ => {}
        }
        self.keep(cells, ink)
    }

    /// Offers to dig a cell that is not proved safe.
    pub fn target(&mut self, cell: Cell) -> Cells {
        self.offer.digs.push(cell);
        self.keep(vec![cell], Ink::Target)
    }

    pub fn begin_supposing(&mut self) {
        self.before_supposing.push(self.kept.len());
    }

    /// Wipes all that followed from the latest supposition.
    pub fn end_supposing(&mut self) {
        if let Some(length) = self.before_supposing.pop() {
            self.kept.truncate(length);
        }
    }

    pub fn has_supposed(&self) -> bool {
        (self.frames.iter())
            .any(|frame| matches!(frame.sentence.key(), why::SUPPOSE_MINE | why::SUPPOSE_SAFE))
    }

    pub fn frame(&mut self, line: Line) -> Frame<Minesweeper> {
        let mut marks = self.kept.clone();
        marks.append(&mut self.passing);
        Frame::new(line, marks)
    }

    pub fn say(&mut self, line: Line) {
        let frame = self.frame(line);
        self.frames.push(frame);
    }

    pub fn finish(self, topic: Topic) -> Explanation<Minesweeper> {
        let has_moves = self.offer != Offer::default();
        Explanation {
            topic,
            frames: self.frames,
            offers: has_moves.then_some(self.offer).into_iter().collect(),
        }
    }
}

fn marks(cells: &[Cell], ink: Ink) -> impl Iterator<Item = Mark> {
    cells.iter().map(move |&cell| Mark { cell, ink })
}
