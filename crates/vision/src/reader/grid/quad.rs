//! Quadrilaterals, and the perspective that makes one of a square.

use imageproc::geometric_transformations::Projection;
use nalgebra::{SMatrix, SVector};

use crate::{
    Corners,
    reader::pixels::{Pixels, Xy},
};

/// Four corners, clockwise.
#[derive(Clone, Copy)]
pub struct Quad(pub [Xy; 4]);

impl Quad {
    /// These corners clockwise, from the one at which the most level side starts.
    pub fn upright(mut corners: [Xy; 4]) -> Self {
        let centre = Self(corners).centre();
        let bearing = |at: &Xy| (at.y - centre.y).atan2(at.x - centre.x);
        corners.sort_by(|a, b| bearing(a).total_cmp(&bearing(b)));
        let level = |first: &usize| (corners[(first + 1) % 4] - corners[*first]).normalize().x;
        let first = (0..4).max_by(|a, b| level(a).total_cmp(&level(b)));
        corners.rotate_left(first.unwrap_or(0));
        Self(corners)
    }

    /// The player's corners, if they could hold a grid.
    pub fn placed(corners: Corners, pixels: &Pixels) -> Option<Self> {
        let quad = Self::upright(corners.map(|corner| Xy::new(corner.x, corner.y)));
        (quad.area() > 1600.0 && pixels.contains(quad.centre())).then_some(quad)
    }

    pub fn centre(&self) -> Xy {
        self.0.iter().sum::<Xy>() / 4.0
    }

    pub fn area(&self) -> f32 {
        let [a, b, c, d] = self.0;
        (c - a).perp(&(d - b)) / 2.0
    }

    /// Its mean side to the right, and its mean side downwards.
    pub fn axes(&self) -> [Xy; 2] {
        let [a, b, c, d] = self.0;
        [(b - a + c - d) / 2.0, (d - a + c - b) / 2.0]
    }

    pub fn contains(&self, at: Xy) -> bool {
        (0..4).all(|side| (self.0[(side + 1) % 4] - self.0[side]).perp(&(at - self.0[side])) >= 0.0)
    }

    /// Whether a square could look like this, if its opposite sides may differ by that share.
    pub fn could_be_square(&self, slack: f32) -> bool {
        let [a, b, c, d] = self.0;
        let [across, down] = self.axes();
        let (width, height) = (across.norm(), down.norm());
        (0.5..2.0).contains(&(width / height))
            && across.dot(&down).abs() < 0.5 * width * height
            && (a - b + c - d).norm() < slack * width.max(height)
    }
}

/// The perspective that best takes each first place to its second, by least squares. `stiffness`
/// holds it to a flat view, for when the places are too few to show a slant.
pub fn perspective(pairs: &[(Xy, Xy)], stiffness: f32) -> Option<Projection> {
    let mut normal = SMatrix::<f64, 8, 8>::zeros();
    let mut wanted = SVector::<f64, 8>::zeros();
    for (from, to) in pairs {
        let [u, v, x, y] = [from.x, from.y, to.x, to.y].map(f64::from);
        for (row, value) in [
            ([u, v, 1.0, 0.0, 0.0, 0.0, -u * x, -v * x], x),
            ([0.0, 0.0, 0.0, u, v, 1.0, -u * y, -v * y], y),
        ] {
            let row = SVector::from(row);
            normal += row * row.transpose();
            wanted += row * value;
        }
    }
    normal[(6, 6)] += f64::from(stiffness);
    normal[(7, 7)] += f64::from(stiffness);
    let solved = normal.cholesky()?.solve(&wanted);
    Projection::from_matrix(std::array::from_fn(|place| {
        solved.get(place).map_or(1.0, |&value| value as f32)
    }))
}

pub fn project(projection: Projection, at: Xy) -> Xy {
    let (x, y) = projection * (at.x, at.y);
    Xy::new(x, y)
}
