//! How a digit is drawn.

use crate::reader::{
    digits::Ink,
    grid::Mesh,
    pixels::{Colour, Pixels, quantile},
};

/// Fine enough to tell bold from regular.
const SIDE: usize = 56;
/// The part at each edge where the grid's lines may be.
const MARGIN: usize = SIDE / 8;

#[derive(Clone, Copy)]
pub struct Look {
    pub paper: Colour,
    pub ink: Colour,
    pub grain: f32,
    /// The width of its strokes, in cells.
    pub weight: f32,
    /// Its height, in cells.
    pub height: f32,
}

/// Whether the cells lie on a few flat colours, as they never do in a camera's light.
pub fn is_screenshot(looks: &[Look]) -> bool {
    let is_new = |&cell: &usize| {
        looks[..cell]
            .iter()
            .all(|it| (it.paper - looks[cell].paper).amax() > 2.5)
    };
    (0..looks.len()).filter(is_new).count() <= 9
        && quantile(looks.iter().map(|it| it.grain), 0.1) < 2.0
}

impl Look {
    pub fn of(pixels: &Pixels, mesh: &Mesh, cell: usize) -> Self {
        let ink = Ink::of(&mesh.patch(pixels, cell, 1.0, SIDE));
        let depth = |x: usize, y: usize| ((ink.depths[y * SIDE + x] - 0.15) / 0.7).clamp(0.0, 1.0);
        let across = || MARGIN + 3..SIDE - MARGIN - 3;

        // A stroke's area is its width times half its edge.
        let (mut area, mut edge) = (0.0, 1.0);
        for (x, y) in (MARGIN..SIDE - MARGIN).flat_map(|y| across().map(move |x| (x, y))) {
            area += depth(x, y);
            edge += (depth(x + 1, y) - depth(x, y)).hypot(depth(x, y + 1) - depth(x, y));
        }
        let is_inked = |y: &usize| across().any(|x| depth(x, *y) > 0.35);
        let above = (0..SIDE / 2).rev().take_while(is_inked).count();
        let below = (SIDE / 2..SIDE).take_while(is_inked).count();
        Self {
            paper: ink.paper,
            ink: ink.colour,
            grain: ink.grain,
            weight: 2.0 * area / edge / SIDE as f32,
            height: (above + below) as f32 / SIDE as f32,
        }
    }

    pub fn is_light_on_dark(&self) -> bool {
        self.ink.sum() > self.paper.sum()
    }

    pub fn is_red(&self) -> bool {
        self.ink.x - self.ink.y > 55.0
            && (self.ink.y - self.ink.z).abs() < 0.3 * (self.ink.x - self.ink.y)
    }

    /// The ink as it would be on white paper in white light.
    pub fn balanced(&self) -> Colour {
        match self.is_light_on_dark() {
            true => self.ink,
            false => self.ink.component_div(&self.paper.add_scalar(1.0)) * 255.0,
        }
    }
}
