//! Cells as a screenshot or a camera shows them.

use std::{error::Error, f32::consts::FRAC_PI_2, path::Path};

use nalgebra::{Matrix2, Rotation2, Vector3};
use vision::digits::{Ink, OTHER, SIDE};

use crate::{
    dice::Dice,
    glyphs::{Glyph, Glyphs, Xy},
};

pub struct Sample {
    pub input: Vec<f32>,
    pub class: usize,
    /// `None` if it is no digit.
    pub is_handwritten: Option<bool>,
}

pub struct Cells(Glyphs);

/// How much ink each pixel has. Places in it are in cells, from its centre.
struct Canvas([f32; SIDE * SIDE]);

/// How a glyph is put on a canvas.
struct Pose {
    centre: Xy,
    height: f32,
    /// Negative for a mirror image.
    width: f32,
    angle: f32,
    slant: f32,
    strength: f32,
}

impl Pose {
    fn plain(centre: Xy, height: f32, strength: f32) -> Self {
        Self {
            centre,
            height,
            width: 1.0,
            angle: 0.0,
            slant: 0.0,
            strength,
        }
    }
}

impl Canvas {
    fn paint(&mut self, centre: Xy, reach: f32, ink: impl Fn(Xy) -> f32) {
        let pixel = |share: f32| (((share + 0.5) * SIDE as f32) as usize).min(SIDE - 1);
        let share = |pixel: usize| (pixel as f32 + 0.5) / SIDE as f32 - 0.5;
        for y in pixel(centre.y - reach)..=pixel(centre.y + reach) {
            for x in pixel(centre.x - reach)..=pixel(centre.x + reach) {
                let (old, new) = (
                    self.0[y * SIDE + x],
                    ink(Xy::new(share(x), share(y)) - centre),
                );
                self.0[y * SIDE + x] = old + new * (1.0 - old.min(1.0));
            }
        }
    }

    fn stamp(&mut self, glyph: &Glyph, pose: &Pose) {
        let shape = Matrix2::new(1.0 / pose.width, pose.slant, 0.0, 1.0) / pose.height;
        let into_glyph = shape * Rotation2::new(pose.angle).matrix();
        let fine = [(-3.0, -1.0), (1.0, -3.0), (3.0, 1.0), (-1.0, 3.0)]
            .map(|(x, y)| into_glyph * Xy::new(x, y) / (8 * SIDE) as f32);
        self.paint(pose.centre, pose.height * 0.65, |at| {
            let at = into_glyph * at;
            fine.iter().map(|step| glyph.at(at + step)).sum::<f32>() / 4.0 * pose.strength
        });
    }

    /// A straight line at a distance from the centre, in the direction of an angle.
    fn rule(&mut self, angle: f32, distance: f32, width: f32, strength: f32) {
        let normal = Xy::new(angle.cos(), angle.sin());
        self.paint(Xy::zeros(), 0.5, |at| {
            edge(width / 2.0 - (at.dot(&normal) - distance).abs()) * strength
        });
    }

    /// A Gaussian blur, whose deviations are in pixels.
    fn blurred(&self, [down, across]: [f32; 2]) -> Self {
        let down_and_flip = |from: &[f32; SIDE * SIDE], deviation: f32| {
            let kernel: [f32; 9] =
                std::array::from_fn(|it| (-0.5 * ((it as f32 - 4.0) / deviation).powi(2)).exp());
            let sum: f32 = kernel.iter().sum();
            let mut rows = [[0.0; SIDE]; SIDE];
            for (y, row) in rows.iter_mut().enumerate() {
                for (step, weight) in kernel.iter().enumerate().filter(|(_, it)| **it > 1e-3) {
                    let source = &from[((y + step).clamp(4, SIDE + 3) - 4) * SIDE..][..SIDE];
                    row.iter_mut()
                        .zip(source)
                        .for_each(|(to, from)| *to += from * weight);
                }
            }
            std::array::from_fn(|it| rows[it % SIDE][it / SIDE] / sum)
        };
        Self(down_and_flip(&down_and_flip(&self.0, down), across))
    }
}

/// The ink of a pixel that lies this far inside a shape.
fn edge(depth: f32) -> f32 {
    (depth * SIDE as f32 + 0.5).clamp(0.0, 1.0)
}

impl Cells {
    pub fn new(root: &Path, dice: &mut Dice) -> Result<Self, Box<dyn Error>> {
        Glyphs::new(root, dice).map(Self)
    }

    pub fn draw(&self, dice: &mut Dice) -> Sample {
        let is_photo = dice.chance(0.62);
        let mut canvas = Canvas([0.0; SIDE * SIDE]);
        let shift =
            Xy::new(dice.around(0.16), dice.around(0.16)) * if is_photo { 1.0 } else { 0.6 };
        let mut pose = Pose {
            centre: shift + Xy::new(dice.around(0.06), dice.around(0.1)),
            height: dice.between(0.33, 0.78),
            width: dice.between(0.85, 1.15),
            angle: dice.around(0.08),
            slant: dice.around(0.08),
            strength: 1.0,
        };
        let digit = dice.below(9) + 1;
        let printed = dice.pick(&self.0.printed[digit - 1]);
        let (class, is_handwritten) = match dice.below(100) {
            0..56 => {
                canvas.stamp(printed, &pose);
                (digit, Some(false))
            }
            56..68 => {
                pose.angle = dice.around(0.25);
                pose.slant = dice.around(0.35) + 0.1;
                pose.height = dice.between(0.42, 0.85);
                pose.centre += Xy::new(dice.around(0.1), dice.around(0.08));
                canvas.stamp(dice.pick(&self.0.written[digit - 1]), &pose);
                (digit, Some(true))
            }
            68..76 => {
                // Upside down, these four are still digits.
                let turns: &[f32] = if [1, 6, 8, 9].contains(&digit) {
                    &[1.0, 3.0]
                } else {
                    &[1.0, 2.0, 2.0, 3.0]
                };
                pose.angle += dice.pick(turns) * FRAC_PI_2;
                canvas.stamp(printed, &pose);
                (OTHER, None)
            }
            76..78 => {
                canvas.stamp(dice.pick(&self.0.others), &pose);
                (OTHER, None)
            }
            78..92 => {
                self.notes(&mut canvas, shift, dice);
                (0, None)
            }
            _ => (0, None),
        };

        surround(&mut canvas, shift, is_photo, dice);
        if is_photo && dice.chance(0.3) {
            // The other side of the page shows through.
            let centre = Xy::new(dice.around(0.5), dice.around(0.5));
            let faint = Pose::plain(centre, dice.between(0.3, 0.9), dice.between(0.03, 0.16));
            canvas.stamp(
                dice.pick(&self.0.printed[digit % 9]),
                &Pose {
                    width: -1.0,
                    ..faint
                },
            );
        }
        let softest = if is_photo {
            (pose.height * 3.6).min(1.9)
        } else {
            0.7
        };
        let deviation = dice.between(0.2, softest);
        let input = expose(&canvas, deviation, is_photo, class != 0, dice);
        Sample {
            input,
            class,
            is_handwritten,
        }
    }

    /// Candidates in their nine places, or in a row across the middle or the top.
    fn notes(&self, canvas: &mut Canvas, shift: Xy, dice: &mut Dice) {
        let (height, pitch) = (dice.between(0.13, 0.26), dice.between(0.22, 0.33));
        let (strength, share) = (dice.between(0.4, 1.0), dice.between(0.05, 0.9));
        let (is_row, count, level) = (
            dice.chance(0.25),
            dice.below(4) + 1,
            *dice.pick(&[0.0, 0.0, -0.3]),
        );
        let (font, certain) = (dice.below(self.0.printed[0].len()), dice.below(9));
        for index in 0..if is_row { count } else { 9 } {
            let (digit, at) = match is_row {
                true => (
                    dice.below(9),
                    Xy::new(
                        (index as f32 - (count - 1) as f32 / 2.0) * height * 0.8,
                        level,
                    ),
                ),
                false => (
                    index,
                    Xy::new((index % 3) as f32 - 1.0, (index / 3) as f32 - 1.0) * pitch,
                ),
            };
            if is_row || index == certain || dice.chance(share) {
                canvas.stamp(
                    &self.0.printed[digit][font],
                    &Pose::plain(at + shift, height, strength),
                );
            }
        }
    }
}

/// The grid's lines, and what else may be around a digit: a ring, a disc, a crease or a speck.
fn surround(canvas: &mut Canvas, shift: Xy, is_photo: bool, dice: &mut Dice) {
    let strength = dice.between(0.1, 1.0);
    for (side, along) in [shift.x, shift.y, -shift.x, -shift.y]
        .into_iter()
        .enumerate()
    {
        let (width, strength) = match dice.chance(0.35) {
            true => (dice.between(0.05, 0.2), dice.between(0.6, 1.0)),
            false => (dice.between(0.01, 0.06), strength),
        };
        let angle = side as f32 * FRAC_PI_2 + dice.around(0.04);
        canvas.rule(angle, 0.5 + along + dice.around(0.05), width, strength);
    }
    let (radius, strength) = (dice.between(0.37, 0.5), dice.between(0.15, 1.0));
    match (is_photo, dice.below(20)) {
        (false, 0) => canvas.paint(shift, 1.0, |at| {
            edge(0.025 - (at.norm() - radius).abs()) * strength
        }),
        (false, 1) => canvas.paint(shift, 1.0, |at| edge(at.norm() - radius - 0.03) * strength),
        (false, 2) => canvas.paint(shift, 1.0, |at| edge(at.amax() - radius) * strength),
        (true, 0 | 1) => canvas.rule(
            dice.between(0.0, 6.3),
            dice.around(0.5),
            dice.between(0.02, 0.2),
            strength * 0.3,
        ),
        (true, 3) => {
            let angle = dice.below(2) as f32 * FRAC_PI_2 + dice.around(0.1);
            canvas.rule(
                angle,
                dice.between(-0.45, 0.45),
                dice.between(0.02, 0.08),
                strength * 0.8,
            );
        }
        (true, 2) => {
            let (at, size) = (
                Xy::new(dice.around(0.5), dice.around(0.5)),
                dice.between(0.01, 0.07),
            );
            canvas.paint(at, 0.1, |at| edge(size - at.norm()) * strength);
        }
        _ => {}
    }
}

/// What the network is shown of a canvas, after a lens, a sensor and the reader's own steps.
fn expose(
    canvas: &Canvas,
    deviation: f32,
    is_photo: bool,
    has_mark: bool,
    dice: &mut Dice,
) -> Vec<f32> {
    // A hand that shakes blurs more in one direction.
    let mut deviations = [deviation; 2];
    deviations[dice.below(2)] *= dice.between(0.3, 1.4).min(1.0);
    let mut seen = canvas.blurred(deviations);
    // About how dark a digit's strokes stay under this blur.
    let peak = (1.0 / deviation).min(1.0) * dice.between(0.6, 1.0);
    if is_photo {
        let mut grain = Canvas(std::array::from_fn(|_| dice.between(-1.0, 1.0)));
        let coarseness = dice.between(0.4, 1.3);
        grain = grain.blurred([coarseness; 2]);
        let noise = dice.between(0.0, 0.3) * coarseness * peak;
        let slope = Xy::new(dice.around(0.3), dice.around(0.3)) * peak / SIDE as f32;
        let (halo, sharpening) = (seen.blurred([1.5; 2]), dice.around(1.2).max(0.0));
        for (place, ink) in seen.0.iter_mut().enumerate() {
            let light = slope.x * (place % SIDE) as f32 + slope.y * (place / SIDE) as f32;
            *ink += sharpening * (*ink - halo.0[place]) + noise * grain.0[place] + light;
        }
    }
    // Ink that spreads makes strokes bolder, and glare makes them thinner.
    let bend = dice.around(0.6);
    let grey = |ink: &f32| {
        Vector3::repeat(200.0 - 150.0 * (ink + bend * ink * (1.0 - ink.clamp(0.0, 1.0))))
    };
    let ink = Ink::of(&seen.0.iter().map(grey).collect::<Vec<_>>());
    ink.input(match has_mark {
        true => ink.contrast() * dice.between(0.0, 1.0).powi(3).mul_add(2.6, 1.0),
        false => 0.69 * peak,
    })
}
