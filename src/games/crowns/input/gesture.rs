//! Telling a tap from a drag. A gesture's points are in cells, from the board's top left corner.

use crowns::{Cell, Cells};

/// A finger may slip this far from where it landed, even into the next cell, and still be tapping.
const SLIP: f64 = 0.45;
/// A quick finger is reported only now and then, so the way between two reports is walked in steps.
const STEPS: u8 = 40;
const DOUBLE_TAP_MILLIS: f64 = 550.0;
const DOUBLE_TAP_PIXELS: f64 = 20.0;

pub type Point = (f64, f64);

#[derive(Clone, Copy, PartialEq)]
pub struct Gesture {
    pub pointer: i32,
    pub first: Cell,
    start: Point,
    last: Point,
    /// The cells passed over, once it is a drag.
    pub dragged: Option<Cells>,
}

/// A press as the screen saw it, in pixels and milliseconds.
#[derive(Clone, Copy)]
pub struct Press {
    pub cell: Cell,
    pub at: Point,
    pub time: f64,
    pub board_width: f64,
}

impl Press {
    /// The cell that is meant. The first of two taps may close a card, so that the board grows
    /// and puts another cell under the second.
    pub fn meant(self, last: Option<Self>) -> Cell {
        let is_repeated = |last: &Self| {
            let distance = (self.at.0 - last.at.0)
                .abs()
                .max((self.at.1 - last.at.1).abs());
            self.board_width != last.board_width
                && self.time - last.time < DOUBLE_TAP_MILLIS
                && distance < DOUBLE_TAP_PIXELS
        };
        last.filter(is_repeated).unwrap_or(self).cell
    }
}

fn cell_at((x, y): Point) -> Option<Cell> {
    Cell::new(y as u8, x as u8).filter(|_| x >= 0.0 && y >= 0.0)
}

impl Gesture {
    pub fn begin(pointer: i32, first: Cell, start: Point) -> Self {
        Self {
            pointer,
            first,
            start,
            last: start,
            dragged: None,
        }
    }

    pub fn move_to(&mut self, (x, y): Point) {
        let slip = (x - self.start.0).abs().max((y - self.start.1).abs());
        if self.dragged.is_none() && (slip < SLIP || cell_at((x, y)) == Some(self.first)) {
            return;
        }
        let (from_x, from_y) = std::mem::replace(&mut self.last, (x, y));
        let way = (0..=STEPS).map(|step| f64::from(step) / f64::from(STEPS));
        let cells = way.filter_map(|part| {
            cell_at((from_x + (x - from_x) * part, from_y + (y - from_y) * part))
        });
        self.dragged = Some(self.dragged.unwrap_or_default() | cells.collect::<Cells>());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dragged(points: &[Point]) -> Option<usize> {
        let mut gesture = Gesture::begin(1, cell_at(points[0]).unwrap(), points[0]);
        points.iter().for_each(|&point| gesture.move_to(point));
        gesture.dragged.map(Cells::len)
    }

    #[test]
    fn a_double_tap_keeps_its_cell_only_if_the_board_changed_under_it() {
        let press = |column, x, time, board_width| Press {
            cell: Cell::new(0, column).unwrap(),
            at: (x, 0.0),
            time,
            board_width,
        };
        let meant = |second: Press| second.meant(Some(press(1, 50.0, 0.0, 250.0))).column();
        assert_eq!(meant(press(2, 55.0, 200.0, 300.0)), 1);
        assert_eq!(meant(press(2, 55.0, 200.0, 250.0)), 2);
        assert_eq!(meant(press(2, 55.0, 900.0, 300.0)), 2);
        assert_eq!(meant(press(2, 90.0, 200.0, 300.0)), 2);
    }

    #[test]
    fn a_slip_is_still_a_tap_and_a_flick_misses_no_cell() {
        assert_eq!(dragged(&[(0.9, 0.5), (1.2, 0.6)]), None);
        assert_eq!(dragged(&[(0.1, 0.1), (0.9, 0.9)]), None);
        assert_eq!(dragged(&[(0.5, 0.5), (1.1, 0.5), (0.5, 0.5)]), Some(2));
        assert_eq!(dragged(&[(0.5, 0.5), (17.5, 0.5)]), Some(18));
        assert_eq!(dragged(&[(1.5, 0.5), (-3.0, 0.5)]), Some(2));
    }
}
