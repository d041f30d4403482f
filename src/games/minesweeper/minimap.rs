//! The whole board in small, with a frame around what is on screen. A press on it goes there.

use leptos::prelude::untrack;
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
    platform::scope::watch,
    ui::dom::{El, el},
};

/// About how many pixels its longer side has.
const PIXELS: i32 = 200;

pub fn minimap(round: &Round) -> El {
    let (canvas, frame) = (el("canvas"), el("i"));
    let map = el("div").child(canvas.clone()).child(frame.clone());
    keep_painted(round, &canvas);
    let (pressed, round) = (round.share(), round.share());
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
            let camera = round.view.camera.get();
            minimap.set("hidden", (!camera.overflows()).then_some(""));
            let extent = camera.extent();
            for (element, name, value) in [
                (minimap, "--across", extent.x),
                (minimap, "--down", extent.y),
                (&frame, "--x", camera.origin.x),
                (&frame, "--y", camera.origin.y),
                (&frame, "--width", camera.view.x),
                (&frame, "--height", camera.view.y),
            ] {
                element.set_style(name, &value.to_string());
            }
        })
}

fn keep_painted(round: &Round, canvas: &El) {
    let (round, mut canvas) = (round.share(), Canvas::new(canvas));
    let mut painted = (0, 0, 0);
    watch(move || {
        let seen = round.view.camera.get();
        let now = (
            round.turn(),
            round.view.edition(),
            round.view.restyled.get(),
        );
        let before = std::mem::replace(&mut painted, now);
        if before.2 != now.2 || !seen.overflows() {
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
            origin: point(0, 0),
            ..seen
        };
        untrack(|| {
            review::with_shown(&round, &mut |game| {
                let only = match now.0.wrapping_sub(before.0) {
                    _ if before.1 != now.1 || round.phase().is_over() && before.0 != now.0 => None,
                    0 => Some(&[][..]),
                    1 => Some(game.changed()),
                    _ => None,
                };
                canvas.paint(&camera, only, &|cell| Face {
                    tile: game.tile(cell),
                    mark: Mark::None,
                    odds: None,
                });
            });
        });
    });
}
