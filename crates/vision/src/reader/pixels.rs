//! A picture's colours, and the statistics that are taken of them.

use image::{GrayImage, Luma};
use nalgebra::{Vector2, Vector3};

use crate::Picture;

/// Red, green and blue, from 0 to 255.
pub type Colour = Vector3<f32>;
/// A place or a step, with y downwards.
pub type Xy = Vector2<f32>;

pub struct Pixels {
    pub width: usize,
    pub height: usize,
    rgb: Vec<[u8; 3]>,
}

impl Pixels {
    /// The picture on white paper, if it has as many pixels as it says.
    pub fn new(picture: &Picture) -> Option<Self> {
        let (width, height) = (picture.width as usize, picture.height as usize);
        let on_white = |&[red, green, blue, alpha]: &[u8; 4]| {
            [red, green, blue].map(|it| 255 - (u16::from(255 - it) * u16::from(alpha) / 255) as u8)
        };
        let rgb: Vec<_> = picture.rgba.as_chunks().0.iter().map(on_white).collect();
        (rgb.len() == width * height).then_some(Self { width, height, rgb })
    }

    pub fn contains(&self, at: Xy) -> bool {
        (0.0..self.width as f32).contains(&at.x) && (0.0..self.height as f32).contains(&at.y)
    }

    /// The colour between pixels. Past the picture's edge it is that of the edge.
    #[inline]
    pub fn at(&self, at: Xy) -> Colour {
        let split = |place: f32, length: usize| {
            let whole = ((place - 0.5) as usize).min(length - 2);
            (whole, (place - 0.5 - whole as f32).clamp(0.0, 1.0))
        };
        let ((x, right), (y, down)) = (split(at.x, self.width), split(at.y, self.height));
        let row = |y: usize| {
            let pair = &self.rgb[y * self.width + x..][..2];
            let [left, next] = [pair[0], pair[1]].map(|rgb| Colour::from(rgb.map(f32::from)));
            left + (next - left) * right
        };
        row(y) * (1.0 - down) + row(y + 1) * down
    }

    /// The picture in grey, with a pixel for each square of this side.
    pub fn grey(&self, side: usize) -> GrayImage {
        let (width, height) = (self.width / side, self.height / side);
        GrayImage::from_fn(width as u32, height as u32, |x, y| {
            let first = (y as usize * self.width + x as usize) * side;
            let square = (0..side).flat_map(|row| &self.rgb[first + row * self.width..][..side]);
            let light = |rgb: &[u8; 3]| rgb.map(usize::from);
            let sum: usize = square.map(light).map(|[r, g, b]| r + 2 * g + b).sum();
            Luma([(sum / (4 * side * side)) as u8])
        })
    }
}

/// The value that this share of the values lie below, or 0 if there are none.
pub fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    let Some(last) = values.len().checked_sub(1) else {
        return 0.0;
    };
    let place = (last as f32 * share).round() as usize;
    *values.select_nth_unstable_by(place, f32::total_cmp).1
}

pub fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}

pub fn median_colour(colours: &[Colour]) -> Colour {
    Colour::from_fn(|channel, _| median(colours.iter().map(|colour| colour[channel])))
}
