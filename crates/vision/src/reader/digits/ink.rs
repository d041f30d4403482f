//! A cell's ink, apart from its paper, whatever the colour of each.

use crate::reader::pixels::{Colour, median, median_colour, quantile};

pub struct Ink {
    pub paper: Colour,
    /// The colour in the middle of the cell that is least like the paper.
    pub colour: Colour,
    /// How uneven the paper is. It is 0 in a screenshot.
    pub grain: f32,
    /// For each pixel, 0 on paper and 1 on full ink.
    pub depths: Vec<f32>,
}

impl Ink {
    /// The ink of a square of pixels.
    pub fn of(patch: &[Colour]) -> Self {
        let side = patch.len().isqrt();
        let within = |margin: usize| -> Vec<Colour> {
            let rows = patch.chunks(side).take(side - margin).skip(margin);
            rows.flat_map(|row| &row[margin..side - margin])
                .copied()
                .collect()
        };
        let (inner, middle) = (within(side / 8), within(side / 4));
        let paper = median_colour(&inner);
        let distance = |colour: &Colour| (colour - paper).norm_squared();
        let far = quantile(middle.iter().map(distance), 0.95);
        let darkest: Vec<_> = middle
            .into_iter()
            .filter(|it| distance(it) >= far)
            .collect();
        let colour = median_colour(&darkest);
        let towards_ink = (colour - paper) / distance(&colour).max(1.0);
        Self {
            paper,
            colour,
            grain: median(inner.iter().map(distance)).sqrt(),
            depths: patch
                .iter()
                .map(|it| (it - paper).dot(&towards_ink))
                .collect(),
        }
    }

    /// From 0 to nearly 1, and much the same in shadow as in light.
    pub fn contrast(&self) -> f32 {
        (self.colour - self.paper).norm() / (self.colour.norm().max(self.paper.norm()) + 30.0)
    }

    /// What the network is shown, given the contrast of the grid's digits. Ink that is much fainter
    /// than theirs stays faint, or the grain of an empty cell would look like writing.
    pub fn input(&self, usual_contrast: f32) -> Vec<f32> {
        let strength = (self.contrast() / (0.6 * usual_contrast)).min(1.0);
        self.depths
            .iter()
            .map(|depth| (depth * strength).clamp(-0.5, 1.5))
            .collect()
    }
}
