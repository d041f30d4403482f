//! Where a grid may lie.
//!
//! The best sign of a grid is its cells: equal quadrilaterals in rows. They are still there when
//! its border is cut off, or runs into the text beside it. Outlines are the second resort.

mod lattice;
mod lines;
mod mesh;
mod quad;
mod shapes;

use std::ops::RangeInclusive;

use lattice::Lattice;
pub use lines::Lines;
pub use mesh::Mesh;
pub use quad::Quad;

/// The rows that a board may have.
const SIZES: RangeInclusive<usize> = 4..=18;
/// How many lattices, and how many outlines, are worth trying.
const TRIED: usize = 2;

/// Meshes that may be a grid, the likeliest first. With `placed`, only those that lie there.
pub fn meshes(lines: &Lines, placed: Option<Quad>) -> impl Iterator<Item = Mesh> {
    let mut cells = shapes::cells(lines);
    cells.retain(|cell| placed.is_none_or(|placed| placed.contains(cell.centre())));
    let mut lattices = Lattice::all(&cells);
    lattices.truncate(TRIED);

    let boxes: Vec<Quad> = lattices.iter().filter_map(Lattice::as_boxes).collect();
    let by_cells = lattices.into_iter().flat_map(|it| it.meshes(lines));
    let outlines = std::iter::once_with(move || match placed {
        Some(placed) => vec![placed],
        None => [boxes, shapes::outlines(lines, TRIED)].concat(),
    });
    by_cells.chain(outlines.flatten().flat_map(|outline| {
        let nine = Mesh::within(lines.snap(outline, 9), 9);
        let plain = SIZES.filter_map(|size| Mesh::within(outline, size));
        let mut plain: Vec<_> = plain.map(|mesh| (lines.share_drawn(&mesh), mesh)).collect();
        plain.sort_by(|a, b| b.0.total_cmp(&a.0));
        plain.into_iter().take(4).map(|(_, mesh)| mesh).chain(nine)
    }))
}
