//! The four-cornered shapes that lines make, and that they enclose.

use image::Luma;
use imageproc::region_labelling::{Connectivity, connected_components};

use super::{Lines, Quad};
use crate::reader::pixels::Xy;

/// More cells than this are a texture, and only the largest are kept.
const MOST_CELLS: usize = 1500;

/// Connected pixels.
#[derive(Default)]
struct Blob {
    area: usize,
    /// The two ends of each of its runs along a row.
    ends: Vec<Xy>,
}

impl Blob {
    /// Its longest diagonal, and the farthest place on each side of that.
    fn quad(&self, scale: f32) -> Quad {
        let most = |measure: &dyn Fn(Xy) -> f32| {
            let ends = self.ends.iter().map(|&end| (measure(end), end));
            (ends.max_by(|a, b| a.0.total_cmp(&b.0))).map_or(Xy::zeros(), |(_, end)| end)
        };
        let centre = self.ends.iter().sum::<Xy>() / self.ends.len() as f32;
        let first = most(&|end| (end - centre).norm_squared());
        let opposite = most(&|end| (end - first).norm_squared());
        let [left, right] =
            [1.0, -1.0].map(|side| most(&|end| side * end.perp(&(opposite - first))));
        Quad::upright([first, left, opposite, right].map(|corner| corner * scale))
    }
}

/// The blobs of the mask's pixels that are not `background`.
fn blobs(lines: &Lines, background: u8, joined: Connectivity) -> Vec<Blob> {
    let labels = connected_components(&lines.mask, joined, Luma([background]));
    let mut blobs = Vec::new();
    blobs.resize_with(
        labels.iter().max().map_or(0, |&most| most as usize),
        Blob::default,
    );
    for (y, row) in labels.chunks(labels.width() as usize).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(|a, b| a == b) {
            if let Some(label) = (run[0] as usize).checked_sub(1) {
                let ends = [x, x + run.len() - 1].map(|x| Xy::new(x as f32 + 0.5, y as f32 + 0.5));
                blobs[label].area += run.len();
                blobs[label].ends.extend(ends);
            }
            x += run.len();
        }
    }
    blobs
}

fn largest(quads: impl Iterator<Item = Quad>, count: usize) -> Vec<Quad> {
    let mut quads: Vec<Quad> = quads.collect();
    quads.sort_by(|a, b| b.area().total_cmp(&a.area()));
    quads.truncate(count);
    quads
}

/// The spaces between lines that could be cells, the largest first.
pub fn cells(lines: &Lines) -> Vec<Quad> {
    let spaces = blobs(lines, 1, Connectivity::Four);
    let cells = spaces
        .iter()
        .filter(|blob| blob.area >= 60)
        .filter_map(|blob| {
            let quad = blob.quad(lines.scale);
            // A digit takes some of a cell, and round corners add to it.
            let filled = blob.area as f32 * lines.scale.powi(2) / quad.area();
            ((0.45..1.4).contains(&filled) && quad.could_be_square(0.3)).then_some(quad)
        });
    largest(cells, MOST_CELLS)
}

/// The outlines of the largest drawings that could be grids.
pub fn outlines(lines: &Lines, count: usize) -> Vec<Quad> {
    let drawings = blobs(lines, 0, Connectivity::Eight);
    let quads = drawings
        .iter()
        .filter(|blob| blob.area >= 400)
        .map(|blob| blob.quad(lines.scale));
    let is_large = |quad: &Quad| quad.area() > (80.0 * lines.scale).powi(2);
    largest(
        quads
            .filter(is_large)
            .filter(|quad| quad.could_be_square(0.5)),
        count,
    )
}
