//! A Jigsaw's regions, made by letting neighbouring boxes trade cells.

use play::Rng;

use crate::{Cell, Cells, Geometry};

/// Fewer leave the boxes plain to see.
const TRADES: usize = 40;

pub fn random(rng: &mut Rng) -> Geometry {
    let mut regions: Vec<_> = (Geometry::classic().boxes().iter())
        .map(|unit| unit.cells())
        .collect();
    let mut trades = 0;
    loop {
        trades += usize::from(trade(&mut regions, rng).is_some());
        // A region that is still a box, or that is a whole line, would say nothing new.
        let is_plain = |&cells: &Cells| Geometry::classic().shared_units(cells).next().is_some();
        if trades >= TRADES
            && !regions.iter().any(is_plain)
            && let Ok(geometry) = Geometry::jigsaw(&regions)
        {
            return geometry;
        }
    }
}

/// Two regions swap a cell each along their border, if that leaves both in one piece.
fn trade(regions: &mut [Cells], rng: &mut Rng) -> Option<()> {
    let first = rng.below(regions.len());
    let taken = any_of(regions[first].grown() - regions[first], rng)?;
    let second = regions.iter().position(|region| region.contains(taken))?;
    let given = any_of((regions[second] - taken).grown() & regions[first], rng)?;
    let traded = [
        (regions[first] | taken) - given,
        (regions[second] | given) - taken,
    ];
    (traded.iter().all(|region| region.is_connected()))
        .then(|| [regions[first], regions[second]] = traded)
}

pub fn any_of(mut cells: Cells, rng: &mut Rng) -> Option<Cell> {
    (!cells.is_empty()).then(|| cells.nth(rng.below(cells.len())))?
}
