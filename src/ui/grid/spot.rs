//! Places on a grid, and the ways between them.

use serde::{Deserialize, Serialize};

use crate::ui::gestures::Point;

/// A sweep reaches a cell only this near its centre, so a diagonal one misses those that it grazes.
const REACH: f64 = 0.53;
/// A quick finger is reported only now and then, so the way between two reports is walked in steps.
const SAMPLES_PER_CELL: f64 = 8.0;

/// A cell, counting from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spot {
    pub row: u8,
    pub column: u8,
}

/// What a key does to the cursor.
#[derive(Clone, Copy)]
pub struct Stride {
    down: i8,
    right: i8,
    cells: u8,
}

impl Stride {
    /// An arrow goes one cell. Home, End and the page keys go to the edge.
    pub fn of_key(key: &str) -> Option<Self> {
        let (down, right) = match key {
            "ArrowUp" | "PageUp" => (-1, 0),
            "ArrowDown" | "PageDown" => (1, 0),
            "ArrowLeft" | "Home" => (0, -1),
            "ArrowRight" | "End" => (0, 1),
            _ => return None,
        };
        let cells = if key.starts_with("Arrow") { 1 } else { u8::MAX };
        Some(Self { down, right, cells })
    }
}

impl Spot {
    /// The cell at a point, which is in cells from the top left corner.
    pub(super) fn at(Point { x, y }: Point, size: u8) -> Option<Self> {
        let line = |at: f64| (0.0..f64::from(size)).contains(&at).then_some(at as u8);
        Some(Self {
            row: line(y)?,
            column: line(x)?,
        })
    }

    fn centre(self) -> Point {
        Point::new(f64::from(self.column) + 0.5, f64::from(self.row) + 0.5)
    }

    /// This cell, and those that a stride from it passes. It stops at the edge.
    pub fn way(self, stride: Stride, size: u8) -> impl Iterator<Item = Self> {
        let moved = move |line: u8, by| line.checked_add_signed(by).filter(|&line| line < size);
        let next = move |spot: &Self| {
            Some(Self {
                row: moved(spot.row, stride.down)?,
                column: moved(spot.column, stride.right)?,
            })
        };
        std::iter::successors(Some(self), next).take(usize::from(stride.cells) + 1)
    }

    /// The cells that a sweep passes, in order.
    pub(super) fn swept(from: Point, to: Point, size: u8) -> Vec<Self> {
        let samples = (from.distance(to) * SAMPLES_PER_CELL) as u16 + 1;
        let reached = |sample: u16| {
            let point = from.towards(to, f64::from(sample) / f64::from(samples));
            Self::at(point, size).filter(|spot| spot.centre().distance(point) <= REACH)
        };
        let mut spots: Vec<_> = (0..=samples).filter_map(reached).collect();
        spots.dedup();
        spots
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn named(spots: impl IntoIterator<Item = Spot>) -> String {
        let name = |spot: Spot| format!("{}{}", spot.row + 1, spot.column + 1);
        Vec::from_iter(spots.into_iter().map(name)).join(" ")
    }

    #[test]
    fn a_sweep_takes_the_cells_on_its_way_but_not_those_that_it_grazes() {
        for (from, to, places) in [
            ((0.5, 0.5), (3.5, 0.6), "11 12 13 14"),
            ((0.5, 0.99), (3.9, 0.99), "11 12 13 14"),
            ((0.6, 0.4), (2.6, 2.4), "11 22 33"),
            ((8.5, 7.5), (8.5, 40.0), "89 99"),
            ((1.5, 0.5), (-3.0, 0.5), "12 11"),
        ] {
            let (from, to) = (Point::new(from.0, from.1), Point::new(to.0, to.1));
            assert_eq!(named(Spot::swept(from, to, 9)), places);
        }
    }

    #[test]
    fn a_flick_misses_no_cell() {
        let (from, to) = (Point::new(0.5, 0.5), Point::new(17.5, 0.5));
        assert_eq!(Spot::swept(from, to, 18).len(), 18);
    }

    #[test]
    fn a_stride_stops_at_the_edge() {
        for (key, places) in [
            ("ArrowUp", "12"),
            ("ArrowDown", "12 22"),
            ("End", "12 13 14"),
            ("Home", "12 11"),
        ] {
            let way = Spot { row: 0, column: 1 }.way(Stride::of_key(key).unwrap(), 4);
            assert_eq!(named(way), places);
        }
    }
}
