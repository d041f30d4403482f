//! What a phone makes of a page.

use image::{Rgb, RgbImage};
use imageproc::{
    filter::gaussian_blur_f32,
    geometric_transformations::{Border, Interpolation, Projection, warp},
};
use play::Rng;

/// The page on a table, turned by some degrees, at a slant, half in shadow, blurred and grainy.
pub fn photograph(page: &RgbImage, degrees: f32, blur: f32, rng: &mut Rng) -> RgbImage {
    let (x, y) = (page.width() as f32 / 2.0, page.height() as f32 / 2.0);
    let slant = Projection::from_matrix([0.8, 0.0, 0.0, 0.0, 0.72, 0.0, 0.0001, -0.0004, 1.0]);
    let view = Projection::translate(x, y)
        * slant.unwrap()
        * Projection::rotate(degrees.to_radians())
        * Projection::translate(-x, -y);
    let table = Border::Constant(Rgb([110, 80, 60]));
    let mut photo = gaussian_blur_f32(&warp(page, view, Interpolation::Bilinear, table), blur);
    for (column, row, Rgb(pixel)) in photo.enumerate_pixels_mut() {
        let into_shadow = (column as f32 - x + 0.4 * (row as f32 - y)) / 40.0;
        let (light, grain) = (0.7 - 0.2 * into_shadow.tanh(), rng.below(9) as f32);
        *pixel = pixel.map(|it| (f32::from(it) * light + grain) as u8);
    }
    photo
}
