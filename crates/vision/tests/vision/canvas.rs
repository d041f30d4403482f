//! Drawing, with soft edges.

use ab_glyph::{Font, FontRef};
use image::{Rgb, RgbImage};

pub type Colour = [u8; 3];

pub struct Canvas(pub RgbImage);

impl Canvas {
    pub fn new(width: u32, height: u32, colour: Colour) -> Self {
        Self(RgbImage::from_pixel(width, height, Rgb(colour)))
    }

    fn blend(&mut self, x: f32, y: f32, colour: Colour, cover: f32) {
        if let Some(Rgb(pixel)) = self.0.get_pixel_mut_checked(x as u32, y as u32) {
            for (old, new) in pixel.iter_mut().zip(colour) {
                let step = (f32::from(new) - f32::from(*old)) * cover.clamp(0.0, 1.0);
                *old = (f32::from(*old) + step).round() as u8;
            }
        }
    }

    pub fn rectangle(&mut self, [left, top]: [f32; 2], [width, height]: [f32; 2], colour: Colour) {
        let steps = |from: f32, length: f32| {
            let pixels = (from as u32..(from + length).ceil() as u32).map(|it| it as f32);
            pixels.map(move |it| (it, (it + 1.0).min(from + length) - it.max(from)))
        };
        for (y, down) in steps(top, height) {
            steps(left, width).for_each(|(x, across)| self.blend(x, y, colour, across * down));
        }
    }

    /// A character whose box has this centre and height.
    pub fn character(
        &mut self,
        font: &[u8],
        character: char,
        [x, y]: [f32; 2],
        height: f32,
        colour: Colour,
    ) {
        let font = FontRef::try_from_slice(font).unwrap();
        let outline = |scale: f32| {
            font.outline_glyph(font.glyph_id(character).with_scale(scale))
                .unwrap()
        };
        let outline = outline(400.0 * height / outline(400.0).px_bounds().height());
        let size = outline.px_bounds();
        let (left, top) = (x - size.width() / 2.0, y - size.height() / 2.0);
        outline.draw(|x, y, cover| self.blend(left + x as f32, top + y as f32, colour, cover));
    }

    /// A pen's stroke, straight from each place to the next.
    pub fn stroke(&mut self, through: &[[f32; 2]], width: f32, colour: Colour) {
        for [[x, y], [to_x, to_y]] in through.array_windows() {
            for share in (0..=60).map(|step| step as f32 / 60.0) {
                let at = [x + (to_x - x) * share, y + (to_y - y) * share];
                self.rectangle(at.map(|it| it - width / 2.0), [width; 2], colour);
            }
        }
    }

    /// Words, as are around any puzzle.
    pub fn prose(&mut self, [x, y]: [f32; 2], colour: Colour) {
        for (place, letter) in "Puzzle 1024 Medium 03 57"
            .char_indices()
            .filter(|it| it.1 != ' ')
        {
            let at = [x + 15.0 * place as f32, y];
            self.character(dejavu::sans::regular(), letter, at, 14.0, colour);
        }
    }
}
