//! Where the player is looking: the camera, the cursor and what is highlighted.

use std::cell::RefCell;

use leptos::prelude::{untrack, window};
use minesweeper::{Cell, Tile};

use super::{
    camera::{Camera, USUAL_ZOOM, point},
    face::Mark,
    options,
    round::Round,
};
use crate::{
    platform::scope::Global,
    ui::dom::{El, find},
};

/// The least side of a cell in a review, in CSS pixels.
const REVIEW_ZOOM: u32 = 18;

#[derive(Default)]
pub struct View {
    pub camera: Global<Camera>,
    /// The camera without its origin, for what must not run again at every pan.
    pub lens: Global<Camera>,
    /// The same, for what must not run again at every zoom either.
    pub turned: Global<bool>,
    pub cursor: Global<Cell>,
    /// The cell under a press, and whether its neighbours go down with it.
    pub pressed: Global<Option<(Cell, bool)>>,
    /// By cell, or empty.
    marks: RefCell<Vec<Mark>>,
    /// The cells that have marks, with the one that matters most last.
    marked: RefCell<Vec<Cell>>,
    /// Counts changes to the marks, the odds and the review's position.
    edition: Global<u32>,
    /// Counts changes to the colours and the typeface.
    pub restyled: Global<u32>,
    /// The zoom that goes with the state of the game, where that is not the player's own.
    imposed: Global<Option<u32>>,
}

impl View {
    pub fn aim(&self, change: &dyn Fn(&mut Camera)) {
        let mut camera = untrack(|| self.camera.get());
        change(&mut camera);
        self.camera.set(camera);
        let origin = point(0, 0);
        self.lens.set(Camera { origin, ..camera });
        self.turned.set(camera.turned);
    }

    pub fn edition(&self) -> u32 {
        self.edition.get()
    }

    pub fn touch(&self) {
        self.edition.set(untrack(|| self.edition()).wrapping_add(1));
    }

    pub fn mark(&self, index: usize) -> Mark {
        self.marks.borrow().get(index).copied().unwrap_or_default()
    }

    /// Highlights these cells and no others, and brings them into view: the last, if not all fit.
    pub fn highlight(&self, cells: &[(Cell, Mark)]) {
        let size = untrack(|| self.camera.get()).size;
        let (mut marks, mut marked) = (Vec::new(), Vec::new());
        for &(cell, mark) in cells.iter().filter(|marked| size.contains(marked.0)) {
            marks.resize(size.area(), Mark::None);
            marks[size.index(cell)] = mark;
            marked.push(cell);
        }
        self.marks.replace(marks);
        self.marked.replace(marked);
        self.aim(&|camera| self.reveal_marks(camera));
        self.touch();
    }

    fn reveal_marks(&self, camera: &mut Camera) {
        for &cell in &*self.marked.borrow() {
            camera.reveal(cell);
        }
    }

    pub fn move_cursor(&self, cell: Cell) {
        self.cursor.set(cell);
        self.aim(&|camera| camera.reveal(cell));
    }
}

/// Puts the cursor where the game on the table goes on, in the middle of the view.
pub fn go_to_start(round: &Round) {
    let Some((size, last)) = round.game(|game| (game.size(), game.last_cell())) else {
        return;
    };
    let is_open = round.game(|game| game.tile(last) != Tile::Covered || game.points() > 0);
    let cursor = if is_open == Some(true) {
        last
    } else {
        Cell {
            col: size.cols / 2,
            row: size.rows / 2,
        }
    };
    round.view.cursor.set(cursor);
    round.view.aim(&|camera| camera.size = size);
    zoom_as_remembered(round);
}

fn zoom_as_remembered(round: &Round) {
    let view = &round.view;
    view.aim(&|camera| {
        let zoom = view.imposed.get().or_else(|| options::zoom(camera.size));
        camera.zoom = zoom.unwrap_or(USUAL_ZOOM).into();
        camera.settle(camera.middle());
        camera.centre_on(view.cursor.get());
    });
}

/// Follows a board that another tab has dealt, and shows a finished board whole.
pub fn follow_game(round: &Round) {
    round.table.seat.deals();
    let zoom = if round.replay.is_open.get() {
        REVIEW_ZOOM
    } else {
        0
    };
    let imposed = round.phase().is_over().then_some(zoom);
    untrack(|| {
        if round.game(|game| game.size() != round.view.camera.get().size) == Some(true) {
            go_to_start(round);
        }
        if imposed != round.view.imposed.get() {
            round.view.imposed.set(imposed);
            zoom_as_remembered(round);
        }
    });
}

/// Fits the camera to the board's element. A hint's card only borrows room, so that the board does
/// not move under the player's thumb when the card comes and goes.
pub fn measure(round: &Round, board: &El) {
    let (area, density) = (
        board.get_bounding_client_rect(),
        window().device_pixel_ratio(),
    );
    let view = point(
        (area.width() * density) as i32,
        (area.height() * density) as i32,
    );
    let upright = find("main").is_some_and(|main| main.client_height() > main.client_width());
    let has_card = find(".dock .hint").is_some();
    let cursor = round.view.cursor.get();
    round.view.aim(&|camera| {
        let old = *camera;
        if !(has_card && view.x == old.room.x && view.y < old.room.y) {
            camera.room = view;
        }
        (camera.view, camera.upright, camera.density) = (view, upright, density);
        camera.settle(old.middle());
        if (old.room.x, old.turned) != (view.x, camera.turned) {
            camera.centre_on(cursor);
        }
        if view != old.view {
            round.view.reveal_marks(camera);
        }
    });
}

pub fn remember_zoom(round: &Round) {
    let camera = round.view.camera.get();
    let zoom = camera.zoom as u32;
    if !round.phase().is_over() && zoom != options::zoom(camera.size).unwrap_or(USUAL_ZOOM) {
        options::remember_zoom(camera.size, zoom);
    }
}

pub fn zoom_by(round: &Round, ratio: f64) {
    let cursor = round.view.cursor.get();
    round.view.aim(&|camera| {
        let is_seen = camera.visible(true).contains(camera.spot(cursor));
        camera.zoom_by(
            ratio,
            if is_seen {
                camera.corner(cursor)
            } else {
                camera.middle()
            },
        );
    });
    remember_zoom(round);
}

/// Shows the whole board or, if that is shown already, goes back to the usual size.
pub fn fit(round: &Round) {
    let cursor = round.view.cursor.get();
    round.view.aim(&|camera| {
        camera.zoom = if camera.overflows() {
            0.0
        } else {
            USUAL_ZOOM.into()
        };
        camera.settle(camera.middle());
        camera.centre_on(cursor);
    });
    remember_zoom(round);
}
