//! What the player has put in a cell. Apps draw a crown, a queen or a star, and rule a cell out
//! with a cross or a dot. So whatever is large and no cross is a crown.

use image::{GrayImage, Luma};
use imageproc::region_labelling::{Connectivity, connected_components};

use super::Fill;
use crate::{
    CrownsMark,
    reader::{
        grid::Mesh,
        pixels::{Pixels, Xy, quantile},
    },
};

/// The side of the square in which a cell is looked at.
const SIDE: u32 = 40;
/// The part at each edge where the board's lines may be.
const MARGIN: f32 = 0.13;
/// Ink differs from the fill by at least this.
const FAINTEST: f32 = 28.0;
/// A mark that is narrower than this share of a cell is no crown.
const SMALL: f32 = 0.33;

/// The mark, and whether that is sure.
pub fn read(pixels: &Pixels, mesh: &Mesh, cell: usize, fill: &Fill) -> (CrownsMark, bool) {
    let ink = ink(pixels, mesh, cell, fill);
    if ink.len() < 6 {
        return (CrownsMark::Empty, true);
    }
    let low = ink.iter().fold(ink[0], |low, at| low.inf(at));
    let high = ink.iter().fold(ink[0], |high, at| high.sup(at));
    let (centre, extent) = ((low + high) / 2.0, high - low);
    if extent.max() < SMALL - 0.04 {
        return (CrownsMark::Cross, true);
    }
    // A cross leaves the middle of each side of its box bare.
    let is_mid_side = |at: &&Xy| {
        let from_centre = (*at - centre).component_div(&extent).abs();
        from_centre.max() > 0.36 && from_centre.min() < 0.1
    };
    let covered = ink.iter().filter(is_mid_side).count() as f32 / ink.len() as f32;
    match covered {
        ..0.015 => (CrownsMark::Cross, true),
        _ if extent.max() < SMALL => (CrownsMark::Cross, false),
        _ => (
            CrownsMark::Crown,
            covered > 0.03 && extent.max() > SMALL + 0.04,
        ),
    }
}

/// The inked places of a cell, as shares of its side. A label in its corner is left out.
fn ink(pixels: &Pixels, mesh: &Mesh, cell: usize, fill: &Fill) -> Vec<Xy> {
    let inside = mesh.inside(cell);
    let share = |step: u32| MARGIN + (1.0 - 2.0 * MARGIN) * (step as f32 + 0.5) / SIDE as f32;
    let places: Vec<_> = (0..SIDE * SIDE)
        .map(|it| Xy::new(share(it % SIDE), share(it / SIDE)))
        .collect();
    let depth = |at: &Xy| (pixels.at(inside(at.x, at.y)) - fill.colour).norm();
    let depths: Vec<f32> = places.iter().map(depth).collect();
    let off_centre = |at: &Xy| at.add_scalar(-0.5).amax();

    let central = places
        .iter()
        .zip(&depths)
        .filter(|(at, _)| off_centre(at) < 0.15);
    let deepest = quantile(central.map(|(_, depth)| *depth), 0.97);
    // Stripes reach the ring around a mark, and are fainter than it.
    let stripes = if fill.stripes < 130.0 {
        fill.stripes * 1.4
    } else {
        0.0
    };
    let threshold = (deepest * 0.4).max(FAINTEST).max(stripes);
    let mask = GrayImage::from_fn(SIDE, SIDE, |x, y| {
        Luma([u8::from(depths[(y * SIDE + x) as usize] > threshold)])
    });
    let labels = connected_components(&mask, Connectivity::Eight, Luma([0]));
    let labelled = || {
        places
            .iter()
            .zip(labels.iter())
            .filter(|(_, label)| **label != 0)
    };

    let is_core = |at: &Xy| at.add_scalar(-0.5).norm() < 0.13;
    let is_axial = |at: &Xy| off_centre(at) < 0.3 && (at.x - 0.5).abs() < 0.04;
    // A crown may be in pieces, but what runs in from the cell's edge is a line.
    let is_line = |label: u32| labelled().any(|(at, it)| *it == label && off_centre(at) > 0.35);
    let mut kept: Vec<u32> = (labelled()
        .filter(|(at, label)| is_core(at) || is_axial(at) && !is_line(**label)))
    .map(|(_, label)| *label)
    .collect();
    kept.sort_unstable();
    kept.dedup();
    labelled()
        .filter(|(_, label)| kept.contains(label))
        .map(|(at, _)| *at)
        .collect()
}
