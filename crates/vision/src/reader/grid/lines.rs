//! Which pixels belong to lines.

use image::{GrayImage, imageops::invert};
use imageproc::filter::box_filter;

use super::{Mesh, Quad};
use crate::reader::pixels::{Pixels, Xy};

/// The longest side, roughly, at which lines are first looked for.
const WORKING_SIDE: usize = 700;
/// How far to each side a line is compared with the paper, in working pixels.
const REACH: u32 = 5;
/// By how many levels of grey it must be darker. Specks do little harm, but a gap joins two cells.
const DEPTH: u8 = 2;

pub struct Lines {
    /// 1 on a line, and 0 elsewhere.
    pub mask: GrayImage,
    /// The side of the mask's pixels, in the picture's.
    pub scale: f32,
}

impl Lines {
    /// The lines at each scale that is worth a look, both dark and light, the likeliest first.
    pub fn passes(pixels: &Pixels) -> impl Iterator<Item = Self> {
        let usual = (pixels.width.max(pixels.height) + WORKING_SIDE / 2) / WORKING_SIDE;
        let usual = usual.max(1);
        let mut passes = vec![(usual, false), (usual, true), (2 * usual, false)];
        if usual > 1 {
            passes.extend([(1, false), (1, true)]);
        }
        (passes.into_iter()).map(|(scale, are_light)| Self::find(pixels, scale, are_light))
    }

    fn find(pixels: &Pixels, scale: usize, are_light: bool) -> Self {
        let mut grey = pixels.grey(scale);
        if are_light {
            invert(&mut grey);
        }
        // Each direction is judged alone, or a thin line would fade where it meets a thick one.
        let mut mask = GrayImage::new(grey.width(), grey.height());
        for (along, around) in [((2, 0), (0, REACH)), ((0, 2), (REACH, 0))] {
            let line = box_filter(&grey, along.0, along.1);
            let paper = box_filter(&line, around.0, around.1);
            for ((marked, line), paper) in mask.iter_mut().zip(line.iter()).zip(paper.iter()) {
                *marked |= u8::from(paper.saturating_sub(*line) >= DEPTH);
            }
        }
        let scale = scale as f32;
        Self { mask, scale }
    }

    /// The share of a straight path that is on a line.
    fn cover(&self, from: Xy, to: Xy) -> f32 {
        const STEPS: u8 = 8;
        let is_marked = |step: &u8| {
            let at = from.lerp(&to, (f32::from(*step) + 0.5) / f32::from(STEPS)) / self.scale;
            let pixel = self.mask.get_pixel_checked(at.x as u32, at.y as u32);
            at.min() >= 0.0 && pixel.is_some_and(|pixel| pixel[0] == 1)
        };
        (0..STEPS).filter(is_marked).count() as f32 / f32::from(STEPS)
    }

    /// The share of a mesh's sides that have a line on them or close by.
    pub fn share_drawn(&self, mesh: &Mesh) -> f32 {
        let is_drawn = |&(from, to): &(Xy, Xy)| {
            let across = Xy::new(from.y - to.y, to.x - from.x);
            let steps = (0.14 * across.norm() / self.scale).clamp(1.0, 12.0) as i8;
            let mut shifts = (-steps..=steps).map(|it| across * 0.14 * it as f32 / steps as f32);
            shifts.any(|shift| self.cover(from + shift, to + shift) > 0.8)
        };
        mesh.sides().filter(is_drawn).count() as f32 / mesh.sides().count() as f32
    }

    /// Whether a mesh is plainly a grid: it has lines along its cells, and few across them.
    pub fn show(&self, mesh: &Mesh) -> bool {
        let cells = (0..mesh.size.pow(2)).map(|cell| mesh.inside(cell));
        let crossed: f32 = cells.map(|at| self.cover(at(0.2, 0.2), at(0.8, 0.8))).sum();
        crossed < 0.35 * mesh.size.pow(2) as f32 && self.share_drawn(mesh) > 0.8
    }

    /// Moves rough corners, by up to a cell, to where a mesh of this size lies most on lines.
    pub fn snap(&self, mut outline: Quad, size: usize) -> Quad {
        let cover = |outline: Quad| {
            let sum = |mesh: Mesh| mesh.sides().map(|(from, to)| self.cover(from, to)).sum();
            Mesh::within(outline, size).map_or(0.0, sum)
        };
        let mut best = cover(outline);
        let cell = outline.area().sqrt() / size as f32;
        for step in [0.1, 0.06, 0.03].map(|share| share * cell) {
            for (corner, axis) in (0..4).flat_map(|corner| [(corner, 0), (corner, 1)]) {
                let start = outline;
                for steps in -5..=5 {
                    let mut moved = start;
                    moved.0[corner][axis] += step * steps as f32;
                    let covered = cover(moved);
                    if covered > best {
                        (best, outline) = (covered, moved);
                    }
                }
            }
        }
        outline
    }
}
