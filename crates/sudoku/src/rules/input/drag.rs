//! The cells that a drag over the board selects.

use crate::{Cell, Cells};

/// Across and down from the board's top left corner, in cells.
pub type Point = (f32, f32);

/// A cell is reached only this near its centre, so a diagonal drag misses the cells that it grazes.
const RADIUS: f32 = 0.45;
/// A press that has slid less than this is still a tap.
const SLACK: f32 = 0.6;
/// The points looked at on the way from one position to the next, which may be a board apart.
const SAMPLES: u8 = 64;

#[derive(Clone, Copy, Debug)]
pub struct Drag {
    last: Point,
    has_begun: bool,
}

impl Drag {
    pub fn new(start: Point) -> Self {
        Self {
            last: start,
            has_begun: false,
        }
    }

    /// The cells on the way to a point, and the last of them.
    pub fn go_to(&mut self, to: Point) -> Option<(Cells, Cell)> {
        let from = self.last;
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        if !self.has_begun && across * across + down * down < SLACK * SLACK {
            return None;
        }
        (self.last, self.has_begun) = (to, true);
        let shares = (0..=SAMPLES).map(|sample| f32::from(sample) / f32::from(SAMPLES));
        let cells =
            shares.filter_map(|share| hit((from.0 + across * share, from.1 + down * share)));
        cells.fold(None, |so_far, cell| {
            Some((so_far.map_or(Cells::NONE, |(all, _)| all) | cell, cell))
        })
    }
}

fn hit((x, y): Point) -> Option<Cell> {
    let cell = Cell::new(y as u8, x as u8)?;
    let across = x - f32::from(cell.column()) - 0.5;
    let down = y - f32::from(cell.row()) - 0.5;
    (across * across + down * down <= RADIUS * RADIUS).then_some(cell)
}
