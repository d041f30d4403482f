//! Puzzles made in three phases: the crowns, regions grown from them, then borders moved.
//!
//! Logic can solve the board after every change, which also proves that it has one solution. The
//! dailies depend on every draw here, and on the order in which the techniques find their steps.

mod borders;
mod growth;
mod kind;

use std::ops::RangeInclusive;

use play::{Day, Rng};

pub use kind::{Kind, deal_of};

use crate::{Cell, Cells, Level, Puzzle, Regions, Unit};

/// The sizes that [`generate`] makes.
pub const SIZES: RangeInclusive<u8> = 5..=11;

/// A size and level that [`generate`] does not make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("sizes go from 5 to 11, and hard and expert puzzles need a size of at least 7")]
pub struct NotOffered;

/// The levels that [`generate`] makes at a size. A small board has no room for the harder ones.
pub fn levels(size: u8) -> &'static [Level] {
    match size {
        _ if !SIZES.contains(&size) => &[],
        ..7 => &[Level::Easy, Level::Medium],
        _ => Level::ALL,
    }
}

/// A puzzle of that size and level, whose regions are each in one piece.
pub fn generate(size: u8, level: Level, rng: &mut Rng) -> Result<Puzzle, NotOffered> {
    match levels(size).contains(&level) {
        true => Ok(make(size, level, rng)),
        false => Err(NotOffered),
    }
}

/// The size and level of a day's puzzle, which grow from Monday to Sunday.
pub fn daily_kind(day: Day) -> (u8, Level) {
    match day.weekday() {
        0 => (7, Level::Easy),
        1 => (7, Level::Medium),
        2 => (8, Level::Medium),
        3 => (9, Level::Medium),
        4 => (9, Level::Hard),
        5 => (10, Level::Hard),
        _ => (11, Level::Expert),
    }
}

/// The puzzle of a day, the same on every device.
pub fn daily(day: Day) -> Puzzle {
    // "CRWN", so that no other game's daily shares the stream.
    let seed = 0x4352_574E << 32 | u64::from(day.number().cast_unsigned());
    let (size, level) = daily_kind(day);
    make(size, level, &mut Rng::new(seed))
}

/// Each attempt has a budget, and a fair chance at every size and level that is offered.
fn make(size: u8, level: Level, rng: &mut Rng) -> Puzzle {
    loop {
        let grown = growth::grow(scatter_crowns(size, rng), level, rng);
        if let Some(puzzle) = grown.and_then(|puzzle| borders::harden(puzzle, level, rng)) {
            return puzzle;
        }
    }
}

/// One crown in each row and column, with none touching, and each alone in its region.
fn scatter_crowns(size: u8, rng: &mut Rng) -> Puzzle {
    let mut columns: Vec<u8> = (0..size).collect();
    while columns.windows(2).any(|two| two[0].abs_diff(two[1]) == 1) {
        rng.shuffle(&mut columns);
    }
    // In the order of the rows, the regions' letters would give the solution away.
    let mut numbers: Vec<u8> = (0..size).collect();
    rng.shuffle(&mut numbers);
    let (mut regions, mut solution) = (Regions::blank(size), Cells::NONE);
    for (row, (column, region)) in columns.into_iter().zip(numbers).enumerate() {
        let cell = Cell::at(row, column.into());
        regions.assign(cell, Some(region));
        solution |= cell;
    }
    Puzzle { regions, solution }
}

fn pick(cells: Cells, rng: &mut Rng) -> Option<Cell> {
    cells.iter().nth(rng.below(cells.len().max(1)))
}

fn area(regions: &Regions, region: u8) -> usize {
    regions.cells(Unit::Region(region)).len()
}

/// The cells that share a side with a region.
fn beside(regions: &Regions, region: u8) -> Cells {
    let cells = regions.cells(Unit::Region(region));
    (cells.iter().map(Cell::sides).collect::<Cells>() & regions.all()) - cells
}

/// No region may swallow the board: it has at most a quarter of the cells, and four more.
fn has_room(regions: &Regions, region: u8) -> bool {
    area(regions, region) < regions.all().len() / 4 + 4
}
