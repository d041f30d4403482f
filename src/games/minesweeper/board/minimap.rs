//! The whole board in small, with a frame around what is on screen. A press on it goes there.

use leptos::{html, prelude::*};
use web_sys::{HtmlCanvasElement, PointerEvent};

use super::{
    appearance::Face,
    camera::{Camera, point},
    canvas::Canvas,
    painting::repaint_when_restored,
    state::{BoardState, Shown},
};
use crate::platform::{scope::watch, time};

/// About how many pixels its longer side has.
const PIXELS: i32 = 200;
/// The map waits for the frame that shows a move on the board itself.
const DELAY_MILLIS: u32 = 60;

#[component]
pub fn Minimap(board: BoardState) -> impl IntoView {
    let (view, canvas) = (board.view, NodeRef::<html::Canvas>::new());
    canvas.on_load(move |canvas| keep_painted(board, canvas));
    let offset = move || {
        let Camera { origin, view, .. } = view.camera.get();
        let (x, y) = (-origin.x, -origin.y);
        format!("calc({x}%*100/{}) calc({y}%*100/{})", view.x, view.y)
    };
    let go_there = move |event: PointerEvent| {
        let Some(canvas) = canvas.get_untracked().filter(|_| event.buttons() != 0) else {
            return;
        };
        let _ = canvas.set_pointer_capture(event.pointer_id());
        let area = canvas.get_bounding_client_rect();
        let x = f64::from(event.client_x()) - area.x();
        let y = f64::from(event.client_y()) - area.y();
        view.aim(&|camera| {
            let scale = f64::from(camera.sides().x) / area.width();
            camera.centre_on(camera.cell(point((x * scale) as i32, (y * scale) as i32)));
        });
    };
    view! {
        <div
            class="minimap"
            aria-hidden="true"
            hidden=move || !view.lens.get().overflows()
            style:--across=move || view.lens.get().extent().x.to_string()
            style:--down=move || view.lens.get().extent().y.to_string()
            style:--width=move || view.lens.get().view.x.to_string()
            style:--height=move || view.lens.get().view.y.to_string()
        >
            <div on:pointerdown=go_there on:pointermove=go_there>
                <canvas node_ref=canvas></canvas>
                <i style:translate=offset></i>
            </div>
        </div>
    }
}

struct Map {
    canvas: Canvas,
    /// The position and the style that it was last painted in.
    stamp: (u32, u32),
    style: u32,
}

fn keep_painted(board: BoardState, element: HtmlCanvasElement) {
    repaint_when_restored(board, &element);
    let map = StoredValue::new_local(Map {
        canvas: Canvas::new(element),
        stamp: (0, 0),
        style: 0,
    });
    watch(move || {
        board.shown.track();
        let (lens, style) = (board.view.lens.get(), board.view.restyled.get());
        time::after(DELAY_MILLIS, move || {
            if let Some(shown) = &*board.shown.read() {
                map.write_value().paint(shown, lens, style);
            }
        });
    });
}

impl Map {
    fn paint(&mut self, shown: &Shown, lens: Camera, style: u32) {
        if std::mem::replace(&mut self.style, style) != style || !lens.overflows() {
            self.canvas.forget();
        }
        if !lens.overflows() {
            return;
        }
        let sides = lens.sides();
        let pitch = PIXELS / sides.x.max(sides.y);
        let camera = Camera {
            pitch,
            view: sides.scaled(pitch, 1),
            ..lens
        };
        let (generation, clicks) = std::mem::replace(&mut self.stamp, shown.stamp());
        let only = (self.stamp == (generation, clicks + 1)).then(|| shown.game.changed());
        self.canvas
            .paint(&camera, only, &|cell| Face::plain(shown.game.tile(cell)));
    }
}
