//! The whole board in small, with a frame around what is on screen. A press on it goes there.

use std::{cell::RefCell, rc::Rc};

use wasm_bindgen::JsCast;
use web_sys::PointerEvent;

use super::{
    camera::{Camera, point},
    canvas::Canvas,
    face::{Face, Mark},
    review,
    round::Round,
};
use crate::{
    platform::{scope::watch, time},
    ui::dom::{El, el},
};

/// About how many pixels its longer side has.
const PIXELS: i32 = 200;
/// The map waits for the frame that shows a move on the board itself.
const DELAY_MILLIS: u32 = 60;

pub fn minimap(round: &Round) -> El {
    let (canvas, frame) = (el("canvas"), el("i"));
    let map = el("div").child(canvas.clone()).child(frame.clone());
    keep_painted(round, &canvas);
    let (pressed, panned, round) = (round.share(), round.share(), round.share());
    let frame = frame.bind(move |frame| {
        let Camera { origin, view, .. } = panned.view.camera.get();
        let (x, y) = (-origin.x, -origin.y);
        let offset = format!("calc({x}%*100/{}) calc({y}%*100/{})", view.x, view.y);
        frame.set_style("translate", &offset);
    });
    let map = map.on("pointerdown pointermove", move |event| {
        let event: &PointerEvent = event.unchecked_ref();
        if event.buttons() == 0 {
            return;
        }
        let _ = canvas.set_pointer_capture(event.pointer_id());
        let area = canvas.get_bounding_client_rect();
        pressed.view.aim(&|camera| {
            let scale = f64::from(camera.sides().x) / area.width();
            let (x, y) = (
                f64::from(event.client_x()) - area.x(),
                f64::from(event.client_y()) - area.y(),
            );
            camera.centre_on(camera.cell(point((x * scale) as i32, (y * scale) as i32)));
        });
    });
    el("div.minimap")
        .hidden_from_readers()
        .child(map)
        .bind(move |minimap| {
            let camera = round.view.lens.get();
            minimap.set("hidden", (!camera.overflows()).then_some(""));
            let extent = camera.extent();
            for (element, name, value) in [
                (minimap, "--across", extent.x),
                (minimap, "--down", extent.y),
                (&frame, "--width", camera.view.x),
                (&frame, "--height", camera.view.y),
            ] {
                element.set_style(name, &value.to_string());
            }
        })
}

/// What the map was last painted from.
#[derive(Clone, Copy, Default)]
struct Stamp {
    turn: u32,
    edition: u32,
    style: u32,
}

fn keep_painted(round: &Round, canvas: &El) {
    let map = Rc::new(RefCell::new((Canvas::new(canvas), Stamp::default())));
    let round = round.share();
    watch(move || {
        round.view.lens.get();
        let now = Stamp {
            turn: round.turn(),
            edition: round.view.edition(),
            style: round.view.restyled.get(),
        };
        let (round, map) = (round.share(), Rc::clone(&map));
        time::after(DELAY_MILLIS, move || {
            let (canvas, painted) = &mut *map.borrow_mut();
            paint(&round, canvas, std::mem::replace(painted, now), now);
        });
    });
}

fn paint(round: &Round, canvas: &mut Canvas, before: Stamp, now: Stamp) {
    let seen = round.view.lens.get();
    if before.style != now.style || !seen.overflows() {
        canvas.forget();
    }
    if !seen.overflows() {
        return;
    }
    let sides = seen.sides();
    let pitch = PIXELS / sides.x.max(sides.y);
    let camera = Camera {
        pitch,
        view: sides.scaled(pitch, 1),
        ..seen
    };
    review::with_shown(round, &mut |game| {
        let only = match now.turn.wrapping_sub(before.turn) {
            _ if before.edition != now.edition => None,
            0 => Some(&[][..]),
            1 if !round.phase().is_over() => Some(game.changed()),
            _ => None,
        };
        canvas.paint(&camera, only, &|cell| Face {
            tile: game.tile(cell),
            mark: Mark::None,
            odds: None,
        });
    });
}
