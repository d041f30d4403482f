//! Pictures, decoded and drawn by the browser.

use wasm_bindgen::{Clamped, prelude::*};
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlCanvasElement;

use super::files::File;

#[wasm_bindgen]
extern "C" {
    /// A decoded picture, turned as its camera says.
    pub type Bitmap;
    #[wasm_bindgen(js_name = createImageBitmap)]
    fn create_bitmap(file: &File) -> js_sys::Promise;
    #[wasm_bindgen(method, getter)]
    pub fn width(this: &Bitmap) -> u32;
    #[wasm_bindgen(method, getter)]
    pub fn height(this: &Bitmap) -> u32;
    #[wasm_bindgen(method)]
    pub fn close(this: &Bitmap);

    #[wasm_bindgen(js_name = ImageData)]
    type Pixels;
    #[wasm_bindgen(constructor, js_class = "ImageData")]
    fn new(rgba: Clamped<&[u8]>, width: u32) -> Pixels;
    #[wasm_bindgen(method, getter)]
    fn data(this: &Pixels) -> Clamped<Vec<u8>>;

    type Context;
    #[wasm_bindgen(method, setter = imageSmoothingQuality)]
    fn set_quality(this: &Context, quality: &str);
    #[wasm_bindgen(method, setter = fillStyle)]
    fn set_fill(this: &Context, colour: &str);
    #[wasm_bindgen(method, js_name = fillRect)]
    fn fill(this: &Context, x: u32, y: u32, width: u32, height: u32);
    #[wasm_bindgen(method, js_name = drawImage)]
    fn draw(this: &Context, bitmap: &Bitmap, x: u32, y: u32, width: u32, height: u32);
    #[wasm_bindgen(method, js_name = getImageData)]
    fn pixels(this: &Context, x: u32, y: u32, width: u32, height: u32) -> Pixels;
    #[wasm_bindgen(method, js_name = putImageData)]
    fn put(this: &Context, pixels: &Pixels, x: u32, y: u32);
}

/// `None` for a file that the browser cannot show.
pub async fn decode(file: &File) -> Option<Bitmap> {
    Some(
        JsFuture::from(create_bitmap(file))
            .await
            .ok()?
            .unchecked_into(),
    )
}

impl Bitmap {
    /// Its red, green, blue and alpha at another size, over white.
    pub fn scaled(&self, width: u32, height: u32) -> Option<Vec<u8>> {
        let canvas = leptos::prelude::document().create_element("canvas").ok()?;
        let context = context(canvas.unchecked_ref(), width, height)?;
        context.set_fill("white");
        context.fill(0, 0, width, height);
        context.set_quality("high");
        context.draw(self, 0, 0, width, height);
        Some(context.pixels(0, 0, width, height).data().0)
    }
}

/// Fills a canvas with rows of so many pixels.
pub fn paint(canvas: &HtmlCanvasElement, width: u32, rgba: &[u8]) {
    if let Some(context) = context(canvas, width, rgba.len() as u32 / 4 / width) {
        context.put(&Pixels::new(Clamped(rgba), width), 0, 0);
    }
}

fn context(canvas: &HtmlCanvasElement, width: u32, height: u32) -> Option<Context> {
    canvas.set_width(width);
    canvas.set_height(height);
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}
