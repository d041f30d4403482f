//! Where the player is looking: the camera and the cursor.

use leptos::prelude::*;
use minesweeper::{Cell, Size, explain::Mark};
use serde::{Deserialize, Serialize};

use super::camera::{Camera, Point, USUAL_ZOOM, point};
use crate::{
    games::minesweeper::settings,
    platform::{global::set_if_changed, scope::watch},
};

/// One press of a zoom button or key.
const ZOOM_STEP: f64 = 1.25;

/// Where the player was looking.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Outlook {
    cursor: Cell,
    origin: (i32, i32),
    pitch: i32,
}

#[derive(Clone, Copy)]
pub struct Viewport {
    pub camera: RwSignal<Camera>,
    /// The camera without its origin, for what must not run again at every pan.
    pub lens: Memo<Camera>,
    /// The camera's size and turn alone, which is all that naming a cell needs.
    pub bearing: Memo<Camera>,
    pub cursor: RwSignal<Cell>,
    /// Counts the times that a canvas must be drawn afresh, as in new colours.
    pub restyled: RwSignal<u32>,
    marks: Memo<Vec<Mark>>,
    /// The zoom that goes with the state of the game, where that is not the player's own.
    imposed: RwSignal<Option<u32>>,
    /// What to go back to, once the canvas has been measured.
    resumed: StoredValue<Option<Outlook>>,
    /// Whether a finger is on the board, or may be about to tap again.
    is_held: StoredValue<bool>,
}

impl Viewport {
    /// It keeps the marks in view: the last, if not all fit.
    pub fn new(marks: Memo<Vec<Mark>>) -> Self {
        let camera = RwSignal::new(Camera::default());
        let lens = Memo::new(move |_| Camera {
            origin: point(0, 0),
            ..camera.get()
        });
        let bearing = Memo::new(move |_| Camera {
            size: lens.get().size,
            turned: lens.get().turned,
            ..Camera::default()
        });
        let view = Self {
            camera,
            lens,
            bearing,
            cursor: RwSignal::default(),
            restyled: RwSignal::default(),
            marks,
            imposed: RwSignal::default(),
            resumed: StoredValue::default(),
            is_held: StoredValue::new(false),
        };
        watch(move || {
            marks.track();
            view.aim(&|camera| view.reveal_marks(camera));
        });
        view
    }

    pub fn aim(self, change: &dyn Fn(&mut Camera)) {
        let mut camera = self.camera.get_untracked();
        untrack(|| change(&mut camera));
        set_if_changed(self.camera, camera);
    }

    fn reveal_marks(self, camera: &mut Camera) {
        for mark in self.marks.read().iter() {
            camera.reveal(mark.cell);
        }
    }

    pub fn move_cursor(self, cell: Cell) {
        set_if_changed(self.cursor, cell);
        self.aim(&|camera| camera.reveal(cell));
    }

    /// Looks at another board.
    pub fn begin(self, size: Size, cursor: Cell) {
        set_if_changed(self.cursor, cursor);
        self.aim(&|camera| camera.size = size);
        self.zoom_as_remembered();
    }

    pub fn outlook(self) -> Outlook {
        let Camera { origin, pitch, .. } = self.camera.get();
        Outlook {
            cursor: self.cursor.get(),
            origin: (origin.x, origin.y),
            pitch,
        }
    }

    pub fn resume(self, outlook: Outlook) {
        self.cursor.set(outlook.cursor);
        self.resumed.set_value(Some(outlook));
    }

    /// Overrides the player's zoom, or with `None` gives it back. 0 fits the board.
    pub fn impose_zoom(self, zoom: Option<u32>) {
        if zoom != self.imposed.get_untracked() {
            self.imposed.set(zoom);
            self.zoom_as_remembered();
        }
    }

    fn zoom_as_remembered(self) {
        self.aim(&|camera| {
            let zoom = self.imposed.get().or_else(|| settings::zoom(camera.size));
            camera.zoom = zoom.map(f64::from);
            camera.settle(camera.middle());
            camera.centre_on(self.cursor.get());
            self.reveal_marks(camera);
        });
    }

    /// Fits the camera to a canvas of this many pixels. A card only borrows room, so that the board
    /// does not move under the player's thumb when the card comes and goes.
    pub fn resize(self, view: Point, density: f64, upright: bool, has_card: bool) {
        self.aim(&|camera| {
            let old = *camera;
            if !(has_card && view.x == old.room.x && view.y < old.room.y) {
                camera.room = view;
            }
            (camera.view, camera.upright, camera.density) = (view, upright, density);
            camera.settle(old.middle());
            if (old.room.x, old.turned) != (view.x, camera.turned) {
                camera.centre_on(self.cursor.get());
            }
            let resumed = self.resumed.write_value().take();
            if let Some(Outlook { origin: (x, y), .. }) =
                resumed.filter(|it| it.pitch == camera.pitch)
            {
                camera.pan(point(x, y).minus(camera.origin));
            }
            if view != old.view {
                self.reveal_marks(camera);
            }
            if self.is_held.get_value() && camera.room == old.room && view.y >= old.view.y {
                camera.origin = old.origin;
            }
        });
    }

    /// Keeps a board that has slid aside for a card where it is, even if the card goes.
    pub fn hold_still(self) {
        self.is_held.set_value(true);
    }

    pub fn let_go(self) {
        self.is_held.set_value(false);
        self.aim(&|camera| camera.pan(point(0, 0)));
    }

    pub fn remember_zoom(self) {
        let camera = self.camera.get_untracked();
        let zoom = camera.zoom.map(|zoom| zoom as u32);
        let is_new = zoom != settings::zoom(camera.size) && self.imposed.get_untracked().is_none();
        if let Some(zoom) = zoom.filter(|_| is_new) {
            settings::remember_zoom(camera.size, zoom);
        }
    }

    pub fn zoom_in(self) {
        self.zoom_by(ZOOM_STEP);
    }

    pub fn zoom_out(self) {
        self.zoom_by(1.0 / ZOOM_STEP);
    }

    fn zoom_by(self, ratio: f64) {
        self.aim(&|camera| {
            let cursor = self.cursor.get();
            let anchor = match camera.visible(true).contains(camera.spot(cursor)) {
                true => camera.corner(cursor),
                false => camera.middle(),
            };
            camera.zoom_by(ratio, anchor);
        });
        self.remember_zoom();
    }

    /// Shows the whole board or, if that is shown already, goes back to the usual size.
    pub fn fit(self) {
        self.aim(&|camera| {
            camera.zoom = Some(match camera.overflows() {
                true => 0.0,
                false => USUAL_ZOOM.into(),
            });
            camera.settle(camera.middle());
            camera.centre_on(self.cursor.get());
        });
        self.remember_zoom();
    }
}
