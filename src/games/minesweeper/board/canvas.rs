//! A canvas that draws only what is not on it already.
//!
//! Each face is drawn once, as a pattern, and a row of equal faces is one rectangle. A pan over many
//! cells copies the canvas onto itself and fills in the edge.

use leptos::prelude::{document, window};
use minesweeper::Cell;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::{
    appearance::{Brush, Face},
    camera::{Camera, Point, Span, point},
};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = CanvasRenderingContext2d)]
    type Context;
    #[wasm_bindgen(method, js_name = createPattern)]
    fn pattern(this: &Context, image: &HtmlCanvasElement, repetition: &str) -> JsValue;
    #[wasm_bindgen(method, setter = fillStyle)]
    fn set_pattern(this: &Context, pattern: &JsValue);
    #[wasm_bindgen(method, js_name = setTransform)]
    fn place(this: &Context, a: f64, b: f64, c: f64, d: f64, x: i32, y: i32);
    #[wasm_bindgen(method, js_name = fillRect)]
    fn rectangle(this: &Context, x: i32, y: i32, width: i32, height: i32);
    #[wasm_bindgen(method, js_name = drawImage)]
    fn image(this: &Context, image: &HtmlCanvasElement, x: i32, y: i32);
}

/// Up to this many cells are drawn again faster than a canvas without a GPU is copied.
const FEW_CELLS: i32 = 400;

pub struct Canvas {
    element: HtmlCanvasElement,
    /// What the canvas shows, if anything.
    camera: Option<Camera>,
    /// By cell. It is stale for those that are off the canvas.
    faces: Vec<Option<Face>>,
    patterns: Vec<(Face, JsValue)>,
    scratch: Option<HtmlCanvasElement>,
}

/// A canvas's context. With a size, the canvas is emptied and given that size first.
fn context(canvas: &HtmlCanvasElement, size: Option<Point>) -> Option<Context> {
    if let Some(size) = size {
        canvas.set_width(size.x as u32);
        canvas.set_height(size.y as u32);
    }
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}

impl Canvas {
    pub fn new(element: HtmlCanvasElement) -> Self {
        Self {
            element,
            camera: None,
            faces: Vec::new(),
            patterns: Vec::new(),
            scratch: None,
        }
    }

    /// Has everything drawn again, as in new colours.
    pub fn forget(&mut self) {
        self.camera = None;
    }

    /// Brings the canvas up to date. With `only`, no other cell can have changed.
    pub fn paint(&mut self, camera: &Camera, only: Option<&[Cell]>, face: &dyn Fn(Cell) -> Face) {
        if camera.view.x <= 0 || camera.view.y <= 0 || !self.element.is_connected() {
            return;
        }
        let Some((context, kept)) = self.follow(camera) else {
            return;
        };
        let (pitch, mut span) = (camera.pitch, camera.visible(false));
        if let Some(cells) = only.filter(|_| kept == span) {
            span = bounds(camera, cells);
        }
        context.place(1.0, 0.0, 0.0, 1.0, camera.origin.x, camera.origin.y);
        for y in span.from.y..span.to.y {
            let mut run = (span.from.x, None);
            for x in span.from.x..=span.to.x {
                let mut wanted = None;
                if x < span.to.x {
                    let cell = camera.cell(point(x, y));
                    wanted = Some(face(cell));
                    let was = std::mem::replace(&mut self.faces[camera.size.index(cell)], wanted);
                    wanted = wanted.filter(|_| was != wanted || !kept.contains(point(x, y)));
                }
                if wanted == run.1 {
                    continue;
                }
                if let (from, Some(face)) = std::mem::replace(&mut run, (x, wanted)) {
                    self.choose(&context, face, pitch);
                    context.rectangle(from * pitch, y * pitch, (x - from) * pitch, pitch);
                }
            }
        }
    }

    /// Moves what is on the canvas to where the camera now has it, and gives the spots that survive.
    fn follow(&mut self, camera: &Camera) -> Option<(Context, Span)> {
        let old = self
            .camera
            .replace(*camera)
            .filter(|old| old.pitch == camera.pitch);
        if old.is_none() {
            self.patterns.clear();
        }
        let shape = |camera: &Camera| (camera.size, camera.turned, camera.view);
        let Some(old) = old.filter(|old| shape(old) == shape(camera)) else {
            self.faces = vec![None; camera.size.area()];
            return Some((context(&self.element, Some(camera.view))?, Span::default()));
        };
        let (context, by) = (
            context(&self.element, None)?,
            camera.origin.minus(old.origin),
        );
        let has_moved = by != point(0, 0);
        if has_moved {
            context.place(1.0, 0.0, 0.0, 1.0, 0, 0);
            if camera.view.x * camera.view.y < FEW_CELLS * camera.pitch * camera.pitch {
                context.clear_rect(0.0, 0.0, camera.view.x.into(), camera.view.y.into());
                return Some((context, Span::default()));
            }
            let _ = context.set_global_composite_operation("copy");
            context.image(&self.element, by.x, by.y);
            let _ = context.set_global_composite_operation("source-over");
        }
        Some((context, old.visible(has_moved)))
    }

    fn choose(&mut self, context: &Context, face: Face, pitch: i32) {
        if let Some((_, pattern)) = self.patterns.iter().find(|known| known.0 == face) {
            return context.set_pattern(pattern);
        }
        if let Some(sketch) = self.sketch(face, pitch) {
            let pattern = context.pattern(&sketch, "repeat");
            context.set_pattern(&pattern);
            self.patterns.push((face, pattern));
        }
    }

    /// Draws a face on the scratch canvas, which the next sketch wipes.
    fn sketch(&mut self, face: Face, pitch: i32) -> Option<HtmlCanvasElement> {
        let create = || Some(document().create_element("canvas").ok()?.unchecked_into());
        self.scratch = self.scratch.take().or_else(create);
        let context = context(self.scratch.as_ref()?, Some(point(pitch, pitch)))?;
        let style = window().get_computed_style(&self.element).ok()??;
        let colour = |name: &str| {
            style
                .get_property_value(&["--", name].concat())
                .unwrap_or_default()
        };
        context.set_fill_style_str(&colour("page"));
        context.rectangle(0, 0, pitch, pitch);
        let gap = (pitch + 10) / 16;
        let scale = f64::from(pitch - gap) / 24.0;
        context.place(scale, 0.0, 0.0, scale, gap / 2, gap / 2);
        Brush {
            context: &context,
            colour: &colour,
        }
        .draw(face);
        self.scratch.clone()
    }
}

/// The smallest span that holds these cells.
fn bounds(camera: &Camera, cells: &[Cell]) -> Span {
    let (zero, sides) = (point(0, 0), camera.sides());
    let mut span = Span {
        from: sides,
        to: zero,
    };
    for &cell in cells {
        let spot = camera.spot(cell);
        span.from = span.from.clamped(zero, spot);
        span.to = span.to.clamped(spot.plus(point(1, 1)), sides);
    }
    span
}
