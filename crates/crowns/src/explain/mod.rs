//! Hints and mistakes, a line at a time, with what each draws. `en.json` has the lines.

pub(crate) mod hint;
mod marks;
pub(crate) mod steps;

pub use marks::{Chip, Ink, Line, Mark, Topic};
pub use steps::shared_unit;

use crate::{Cells, Regions};

/// The letter that names a region, on the board and in sentences.
pub fn letter(regions: &Regions, region: u8) -> char {
    regions.letter(region)
}

/// The first cell of each piece of each region, which carries the letter.
pub fn labelled_cells(regions: &Regions) -> Cells {
    let (mut labelled, mut rest) = (Cells::NONE, regions.all());
    while let Some(cell) = rest.first() {
        labelled |= cell;
        rest -= regions.region_around(cell).piece(cell);
    }
    labelled
}
