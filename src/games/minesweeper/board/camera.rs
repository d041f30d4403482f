//! Which part of the board is on screen: fit, turn, zoom and pan.
//!
//! Lengths are whole device pixels, so that every edge is sharp. A *spot* is a column and a row as
//! the player sees them, which differ from a [`Cell`]'s while the board is turned.

use minesweeper::{Cell, Size};

/// The side of a cell in CSS pixels, at first and at most.
pub const USUAL_ZOOM: u32 = 28;
const LARGEST_ZOOM: f64 = 96.0;
/// Until the player zooms, a board is shown whole if its cells are then at least this large.
const WHOLE_ZOOM: f64 = 20.0;
/// The least side of a cell that a finger may play on.
const TAPPABLE_ZOOM: f64 = 16.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

pub const fn point(x: i32, y: i32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn plus(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }

    pub fn minus(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }

    /// Times `by`, over `over`.
    pub fn scaled(self, by: i32, over: i32) -> Self {
        point(self.x * by / over, self.y * by / over)
    }

    pub fn clamped(self, least: Self, most: Self) -> Self {
        point(
            self.x.min(most.x).max(least.x),
            self.y.min(most.y).max(least.y),
        )
    }
}

/// The spots from `from` up to, but not including, `to`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub from: Point,
    pub to: Point,
}

impl Span {
    pub fn contains(self, spot: Point) -> bool {
        (self.from.x..self.to.x).contains(&spot.x) && (self.from.y..self.to.y).contains(&spot.y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub size: Size,
    /// A quarter turn clockwise.
    pub turned: bool,
    /// The canvas.
    pub view: Point,
    /// What the board is fitted to: the canvas, and any part of it that a card has borrowed.
    pub room: Point,
    /// Whether the window is taller than it is wide.
    pub upright: bool,
    /// Device pixels to a CSS pixel.
    pub density: f64,
    /// The side of a cell that was asked for, in CSS pixels. 0 fits the board.
    pub zoom: Option<f64>,
    /// The side of a cell.
    pub pitch: i32,
    /// Where the board's top left corner is.
    pub origin: Point,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            size: Size { cols: 1, rows: 1 },
            turned: false,
            view: Point::default(),
            room: Point::default(),
            upright: false,
            density: 1.0,
            zoom: None,
            pitch: 1,
            origin: Point::default(),
        }
    }
}

impl Camera {
    /// The columns and rows as they are seen.
    pub fn sides(&self) -> Point {
        let (cols, rows) = (self.size.cols.into(), self.size.rows.into());
        if self.turned {
            point(rows, cols)
        } else {
            point(cols, rows)
        }
    }

    /// The whole board's width and height.
    pub fn extent(&self) -> Point {
        self.sides().scaled(self.pitch, 1)
    }

    pub fn spot(&self, cell: Cell) -> Point {
        let (col, row) = (cell.col.into(), cell.row.into());
        match self.turned {
            true => point(i32::from(self.size.rows) - 1 - row, col),
            false => point(col, row),
        }
    }

    /// The cell at a spot, or the nearest one.
    pub fn cell(&self, spot: Point) -> Cell {
        let Point { x, y } = spot.clamped(point(0, 0), self.sides().minus(point(1, 1)));
        match self.turned {
            true => Cell {
                col: y as u8,
                row: self.size.rows - 1 - x as u8,
            },
            false => Cell {
                col: x as u8,
                row: y as u8,
            },
        }
    }

    /// The cell under a pixel of the canvas.
    pub fn cell_at(&self, pixel: Point) -> Option<Cell> {
        let within = |to, at| {
            Span {
                from: point(0, 0),
                to,
            }
            .contains(at)
        };
        let on_board = pixel.minus(self.origin);
        (within(self.view, pixel) && within(self.extent(), on_board))
            .then(|| self.cell(on_board.scaled(1, self.pitch)))
    }

    /// The top left pixel of a cell.
    pub fn corner(&self, cell: Cell) -> Point {
        self.origin.plus(self.spot(cell).scaled(self.pitch, 1))
    }

    /// The spots of which any part is on the canvas, or with `whole` every part.
    pub fn visible(&self, whole: bool) -> Span {
        let spot = |pixel: Point, rounds_up: bool| {
            let spare = if rounds_up { self.pitch - 1 } else { 0 };
            let spot = pixel
                .minus(self.origin)
                .plus(point(spare, spare))
                .scaled(1, self.pitch);
            spot.clamped(point(0, 0), self.sides())
        };
        Span {
            from: spot(point(0, 0), whole),
            to: spot(self.view, !whole),
        }
    }

    pub fn overflows(&self) -> bool {
        self.pitch > self.fitting_pitch()
    }

    pub fn can_pan(&self) -> bool {
        let (least, most) = self.range();
        least != most
    }

    fn wanted_zoom(&self) -> f64 {
        let fits = self.fitting_pitch() >= self.pitch_of(WHOLE_ZOOM);
        (self.zoom).unwrap_or(if fits { 0.0 } else { USUAL_ZOOM.into() })
    }

    fn pitch_of(&self, zoom: f64) -> i32 {
        (zoom.min(LARGEST_ZOOM) * self.density + 0.99) as i32
    }

    fn fitting_pitch(&self) -> i32 {
        let sides = self.sides();
        let pitch = (self.room.x / sides.x).min(self.room.y / sides.y);
        pitch.min(self.pitch_of(LARGEST_ZOOM)).max(1)
    }

    /// Where the origin may be. A side that fits is centred.
    fn range(&self) -> (Point, Point) {
        let extent = self.extent();
        let most = self
            .room
            .minus(extent)
            .scaled(1, 2)
            .clamped(point(0, 0), self.room);
        let least = self.view.minus(extent);
        (point(least.x.min(most.x), least.y.min(most.y)), most)
    }

    /// Applies a change of the board, the room or the zoom. What is at `anchor` stays there.
    pub fn settle(&mut self, anchor: Point) {
        let usual_width = i32::from(self.size.cols) * self.pitch_of(USUAL_ZOOM.into());
        self.turned = self.upright && self.size.cols > self.size.rows && usual_width > self.room.x;
        let pitch = self.pitch_of(self.wanted_zoom()).max(self.fitting_pitch());
        self.origin = anchor.minus(anchor.minus(self.origin).scaled(pitch, self.pitch));
        self.pitch = pitch;
        self.pan(point(0, 0));
    }

    pub fn pan(&mut self, by: Point) {
        let (least, most) = self.range();
        self.origin = self.origin.plus(by).clamped(least, most);
    }

    pub fn zoom_by(&mut self, ratio: f64, anchor: Point) {
        let fitting = f64::from(self.fitting_pitch()) / self.density;
        let zoom = (self.wanted_zoom().max(fitting) * ratio).min(LARGEST_ZOOM);
        self.zoom = Some(if zoom > fitting { zoom } else { 0.0 });
        self.settle(anchor);
    }

    pub fn is_too_small_to_tap(&self) -> bool {
        self.pitch < self.pitch_of(TAPPABLE_ZOOM)
    }

    pub fn zoom_to_tap(&mut self, anchor: Point) {
        self.zoom = Some(USUAL_ZOOM.into());
        self.settle(anchor);
    }

    pub fn middle(&self) -> Point {
        self.view.scaled(1, 2)
    }

    pub fn centre_on(&mut self, cell: Cell) {
        let half = self.pitch / 2;
        self.pan(
            self.middle()
                .minus(self.corner(cell).plus(point(half, half))),
        );
    }

    /// Pans no further than it takes to show a cell and its neighbours.
    pub fn reveal(&mut self, cell: Cell) {
        let margin = self
            .pitch
            .min((self.view.x.min(self.view.y) - self.pitch) / 2);
        let (corner, far) = (self.corner(cell), margin + self.pitch);
        let wanted = corner.clamped(point(margin, margin), self.view.minus(point(far, far)));
        self.pan(wanted.minus(corner));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PHONE: Point = point(344, 480);
    const DESKTOP: Point = point(864, 752);

    fn camera(cols: u8, rows: u8, room: Point, density: f64) -> Camera {
        let room = room.scaled((density * 1000.0) as i32, 1000);
        let mut camera = Camera {
            size: Size { cols, rows },
            view: room,
            room,
            upright: room.y > room.x,
            density,
            ..Camera::default()
        };
        camera.settle(point(0, 0));
        camera
    }

    #[test]
    fn a_small_board_fills_the_room_and_is_centred() {
        let mut camera = camera(8, 8, PHONE, 1.0);
        camera.pan(point(50, -50));
        assert_eq!((camera.pitch, camera.origin), (43, point(0, 68)));
        assert!(!camera.overflows() && !camera.can_pan());
    }

    #[test]
    fn cells_start_at_28_pixels_at_every_density() {
        for density in [1.0, 1.1, 1.25, 1.5, 2.0, 2.625, 3.0] {
            let side = f64::from(camera(100, 100, PHONE, density).pitch) / density;
            assert!((28.0..29.0).contains(&side), "{side} at {density}");
        }
    }

    #[test]
    fn medium_is_whole_on_a_phone() {
        for density in [1.0, 2.0, 2.625, 3.0] {
            let camera = camera(16, 16, PHONE, density);
            assert!(!camera.can_pan() && !camera.is_too_small_to_tap());
        }
    }

    #[test]
    fn only_a_wide_board_that_does_not_fit_an_upright_window_is_turned() {
        assert_eq!(camera(30, 16, PHONE, 2.0).sides(), point(16, 30));
        assert!(!camera(30, 16, DESKTOP, 1.0).turned);
        assert!(!camera(16, 30, PHONE, 2.0).turned);
        assert!(!camera(9, 4, PHONE, 2.0).turned);
    }

    #[test]
    fn every_cell_can_be_revealed_and_is_then_under_its_pixels() {
        for room in [PHONE, DESKTOP] {
            let mut camera = camera(50, 24, room, 1.5);
            for cell in camera.size.cells() {
                camera.reveal(cell);
                let (corner, last) = (camera.corner(cell), camera.pitch - 1);
                assert_eq!(camera.cell_at(corner), Some(cell));
                assert_eq!(camera.cell_at(corner.plus(point(last, last))), Some(cell));
                assert!(camera.visible(true).contains(camera.spot(cell)));
            }
        }
    }

    #[test]
    fn the_margin_around_a_board_is_no_cell() {
        let camera = camera(8, 8, PHONE, 1.0);
        assert_eq!(camera.cell_at(point(100, 67)), None);
        assert_eq!(camera.cell_at(point(100, 68 + 344)), None);
    }

    #[test]
    fn zooming_keeps_the_cell_under_the_fingers_and_stops_at_fit() {
        let (mut camera, fingers) = (camera(100, 100, PHONE, 2.0), point(200, 700));
        camera.centre_on(Cell { col: 50, row: 50 });
        let under = camera.cell_at(fingers);
        camera.zoom_by(1.5, fingers);
        assert_eq!((camera.pitch, camera.cell_at(fingers)), (84, under));
        camera.zoom_by(0.01, fingers);
        assert_eq!(
            (camera.zoom, camera.visible(true).to),
            (Some(0.0), point(100, 100))
        );
    }

    #[test]
    fn a_card_that_borrows_room_moves_nothing_and_hides_nothing_for_good() {
        let mut camera = camera(8, 8, PHONE, 1.0);
        camera.view.y -= 150;
        camera.settle(point(0, 0));
        assert_eq!((camera.pitch, camera.origin), (43, point(0, 68)));
        camera.reveal(Cell { col: 7, row: 7 });
        assert_eq!(camera.visible(true).to, point(8, 8));
    }
}
