//! A Killer: cages over a full grid, and clues carved down to the few that its level has.
//!
//! No technique that holds in a Killer assumes one solution, so a puzzle that they finish has one.
//! Where they stick, the cages are drawn afresh, which costs less than starting again. Where
//! they finish too easily, some cages are merged.

use play::Rng;

use super::{filled, graded, regions::any_of, shuffled_pairs};
use crate::{Cage, Cells, Geometry, Grid, Kind, Level, Puzzle};

/// How often one grid's cages are redrawn before it is given up.
const REDRAWINGS: usize = 20;
/// How many cages try to take in a neighbour when a puzzle is too easy.
const MERGERS: usize = 5;
const LARGEST_CAGE: usize = 5;

/// The pairs of clues that a level keeps, and the sizes that its cages aim at, each as likely.
fn recipe(level: Level) -> (usize, &'static [usize]) {
    match level {
        Level::Easy => (11, &[2, 2, 2, 3, 3]),
        Level::Medium => (3, &[2, 2, 2, 3, 3]),
        Level::Hard => (0, &[2, 2, 2, 3, 3]),
        Level::Expert | Level::Master => (0, &[2, 2, 3, 3, 4]),
    }
}

pub fn attempt(level: Level, rng: &mut Rng) -> Option<Puzzle> {
    let ((classic, solution), (pairs, sizes)) = (filled(Kind::Killer, rng), recipe(level));
    let kept = shuffled_pairs(&classic, level, rng).into_iter().take(pairs);
    let givens = Cells::union(kept.flat_map(|cell| [cell, classic.opposite(cell)]));
    let (mut cages, mut free) = (Vec::new(), Cells::ALL);
    for _ in 0..REDRAWINGS {
        cover(&mut cages, free, &solution, sizes, rng)?;
        let summed = cages.iter().map(|&cells| Cage {
            cells,
            sum: solution.total(cells) as u8,
        });
        let geometry = Geometry::killer(&summed.collect::<Vec<_>>()).ok()?;
        let stuck = match graded(&geometry, &solution, givens, level) {
            Ok(puzzle) => return Some(puzzle),
            Err(stuck) => stuck,
        };
        // One that is too easy sticks nowhere.
        free = Cells::NONE;
        match any_of(stuck, rng) {
            Some(cell) => {
                let around = Cells::from(cell).grown();
                free =
                    Cells::union(cages.extract_if(.., |&mut cells| !(cells & around).is_empty()));
            }
            None => (0..MERGERS).for_each(|_| _ = merge(&mut cages, &solution, rng)),
        }
    }
    None
}

/// Covers the `free` cells with cages of two cells or more, none with a digit twice.
fn cover(
    cages: &mut Vec<Cells>,
    mut free: Cells,
    solution: &Grid,
    sizes: &[usize],
    rng: &mut Rng,
) -> Option<()> {
    let can_join =
        |cage: Cells, cell| (solution.digits_in(cage) & solution.digits_in(cell)).is_empty();
    // The most hemmed in goes first, so that few are left alone.
    while let Some(start) = free.min_by_key(|&cell| (Cells::from(cell).grown() & free).len()) {
        let mut cage = Cells::from(start);
        for _ in 1..sizes[rng.below(sizes.len())] {
            let joiners =
                ((cage.grown() & free) - cage).filter(|&cell| can_join(cage, cell.into()));
            cage |= Cells::union(any_of(Cells::union(joiners), rng));
        }
        free -= cage;
        if cage.len() > 1 {
            cages.push(cage);
            continue;
        }
        let takes_it = |other: &&mut Cells| {
            other.len() < LARGEST_CAGE
                && !(cage.grown() & **other).is_empty()
                && can_join(**other, cage)
        };
        *cages
            .iter_mut()
            .filter(takes_it)
            .min_by_key(|other| other.len())? |= cage;
    }
    Some(())
}

fn merge(cages: &mut Vec<Cells>, solution: &Grid, rng: &mut Rng) -> Option<()> {
    let first = rng.below(cages.len());
    let beside = any_of(cages[first].grown() - cages[first], rng)?;
    let second = cages.iter().position(|cage| cage.contains(beside))?;
    let both = cages[first] | cages[second];
    (both.len() <= LARGEST_CAGE && solution.digits_in(both).len() == both.len()).then(|| {
        cages[first] = both;
        cages.swap_remove(second);
    })
}
