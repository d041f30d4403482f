//! The shapes of characters: from fonts, and from the strokes of a pen.

use std::{error::Error, fs, path::Path};

use ab_glyph::{Font, FontVec};
use nalgebra::Vector2;

use crate::dice::Dice;

pub type Xy = Vector2<f32>;

/// The side of a glyph's square, in which it is centred.
const SIDE: usize = 48;
/// A glyph's height in that square.
const HEIGHT: f32 = 32.0;
/// Marks that are no digit, and look like none.
const OTHERS: &str = "xX×AEHKMNRWaekmnw#%+*";

/// Ways to write each digit: strokes through places on a 10×10 grid, each as its x and its y.
const STROKES: [&[&str]; 9] = [
    &["50 55 59", "23 42 50, 50 55 59", "32 50, 50 59, 29 79"],
    &["22 40 61 63 46 19, 19 48 89", "22 50 72 56 29 17 37 69 88"],
    &[
        "21 50 72 44, 44 76 68 49 28",
        "20 70, 70 44, 44 75 77 49 18",
    ],
    &[
        "30 23 15, 15 45 85, 62 65 69",
        "60 16, 16 86, 60 69",
        "20 24 45 74, 70 75 69",
    ],
    &["30 24, 24 53 76 68 49 28, 30 80", "80 50 30 33 65 77 49 18"],
    &["60 32 26 39 68 76 55 26", "70 41 25 28 59 77 55 37"],
    &[
        "10 40 80, 80 54 39",
        "20 70, 70 55 49, 25 75",
        "22 20, 20 80, 80 55 49",
    ],
    &[
        "71 40 22 55 77 49 27 54 71",
        "50 32 54 72 50, 54 27 59 77 54",
    ],
    &["71 40 22 34 63 71, 71 65 69", "71 40 22 44 72, 71 76 59 28"],
];

pub struct Glyph(Vec<f32>);

impl Glyph {
    /// How much ink there is at a place, in heights from the glyph's centre.
    pub fn at(&self, at: Xy) -> f32 {
        let middle = SIDE as f32 / 2.0;
        let (x, y) = (at.x * HEIGHT + middle, at.y * HEIGHT + middle);
        match x >= 0.0 && y >= 0.0 && x < SIDE as f32 && y < SIDE as f32 {
            true => self.0[y as usize * SIDE + x as usize],
            false => 0.0,
        }
    }

    fn printed(font: &FontVec, character: char) -> Option<Self> {
        let outline = |scale: f32| font.outline_glyph(font.glyph_id(character).with_scale(scale));
        let large = outline(400.0)?.px_bounds();
        let outline = outline(400.0 * HEIGHT / large.height().max(large.width() * 0.8))?;
        let size = outline.px_bounds();
        let [left, top] = [size.width(), size.height()].map(|it| (SIDE - it as usize) / 2);
        let mut ink = vec![0.0; SIDE * SIDE];
        outline.draw(|x, y, cover| {
            ink[(top + y as usize) * SIDE + left + x as usize] = cover.min(1.0)
        });
        Some(Self(ink))
    }

    fn written(digit: usize, dice: &mut Dice) -> Self {
        let mut ink = vec![0.0_f32; SIDE * SIDE];
        let (radius, width) = (dice.between(0.7, 2.0), dice.between(0.75, 1.25));
        let shakes: Vec<_> = (0..100)
            .map(|_| Xy::new(dice.around(1.1), dice.around(1.0)))
            .collect();
        for stroke in dice.pick(STROKES[digit - 1]).split(", ") {
            let place = |word: &str| {
                let number: usize = word.parse().expect("a place is two digits");
                let at = Xy::new((number / 10) as f32, (number % 10) as f32) + shakes[number];
                let scaled = at.add_scalar(-4.5).component_mul(&Xy::new(width, 1.0)) * HEIGHT / 9.5;
                scaled.add_scalar(SIDE as f32 / 2.0)
            };
            let places: Vec<Xy> = stroke.split(' ').map(place).collect();
            let pressure = dice.between(0.7, 1.0);
            for pen in curve(&places) {
                let near = |it: f32| (it - 3.0) as usize..((it + 4.0) as usize).min(SIDE);
                for (x, y) in near(pen.y).flat_map(|y| near(pen.x).map(move |x| (x, y))) {
                    let cover = radius + 0.5 - (Xy::new(x as f32, y as f32) - pen).norm();
                    ink[y * SIDE + x] = ink[y * SIDE + x].max(cover.min(1.0) * pressure);
                }
            }
        }
        Self(ink)
    }
}

/// Places along a Catmull-Rom curve.
fn curve(through: &[Xy]) -> impl Iterator<Item = Xy> {
    (1..through.len()).flat_map(move |end| {
        let [a, b, c, d] =
            [end.max(2) - 2, end - 1, end, end + 1].map(|it| through[it.min(through.len() - 1)]);
        let steps = (c - b).norm() as usize * 2 + 2;
        (0..=steps).map(move |step| {
            let t = step as f32 / steps as f32;
            let cubic = (b - c) * 3.0 + d - a;
            b + ((c - a) + (a * 2.0 - b * 5.0 + c * 4.0 - d + cubic * t) * t) * t / 2.0
        })
    })
}

#[derive(Default)]
pub struct Glyphs {
    /// The digits from 1 to 9.
    pub printed: [Vec<Glyph>; 9],
    pub written: [Vec<Glyph>; 9],
    pub others: Vec<Glyph>,
}

impl Glyphs {
    pub fn new(root: &Path, dice: &mut Dice) -> Result<Self, Box<dyn Error>> {
        let mut glyphs = Self::default();
        for line in include_str!("fonts.txt")
            .lines()
            .filter(|line| !line.starts_with('#'))
        {
            let hand = line.strip_prefix("hand ");
            let path = root.join("usr/share").join(hand.unwrap_or(line));
            let file = fs::read(&path).map_err(|error| format!("{}: {error}", path.display()))?;
            let font = FontVec::try_from_vec(file)?;
            for (index, digit) in ('1'..='9').enumerate() {
                // Each such font counts for several of the pen's attempts.
                let (set, copies) = match hand {
                    Some(_) => (&mut glyphs.written, 12),
                    None => (&mut glyphs.printed, 1),
                };
                set[index].extend((0..copies).filter_map(|_| Glyph::printed(&font, digit)));
            }
            glyphs
                .others
                .extend(OTHERS.chars().filter_map(|it| Glyph::printed(&font, it)));
        }
        for (index, written) in glyphs.written.iter_mut().enumerate() {
            written.extend((0..300).map(|_| Glyph::written(index + 1, dice)));
        }
        Ok(glyphs)
    }
}
