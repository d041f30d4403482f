//! A puzzle has one solution, which settles most doubts between a 3 and an 8, or a 5 and a 6.

use super::rules::{Count, Digits};
use crate::reader::digits::{OTHER, Verdict};

/// How many second guesses are tried, alone and in twos and threes.
const GUESSES: usize = 14;
/// The log of the odds against changes that are too unlikely to make. What is plainly printed stays.
const UNLIKELY: f32 = 9.0;
/// How many cells are marked when nothing mends the clues.
const SUSPECTS: usize = 4;

#[derive(Clone, Copy)]
struct Change {
    cell: usize,
    digit: u8,
    /// The log of the odds against it.
    cost: f32,
}

/// Makes the likeliest changes that leave one solution, if they are needed and there are any.
/// Gives the cells that this puts in doubt.
pub fn repair(clues: &mut Digits, verdicts: &[Verdict], entered: &[usize]) -> Vec<usize> {
    if clues.solutions() == Count::One {
        return Vec::new();
    }
    let mut changes = Vec::new();
    for cell in (0..81).filter(|cell| !entered.contains(cell)) {
        let chances = verdicts[cell].chances;
        let chance = |digit: u8| chances[usize::from(digit)] + chances[OTHER] / 20.0 + 1e-9;
        changes.extend(
            (0..=9)
                .filter(|&digit| digit != clues.0[cell])
                .map(|digit| {
                    let cost = (chance(clues.0[cell]) / chance(digit)).ln().max(0.0);
                    Change { cell, digit, cost }
                }),
        );
    }
    changes.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    changes.truncate(GUESSES);

    let chosen =
        |set: u32| (changes.iter().enumerate()).filter(move |(bit, _)| set >> bit & 1 == 1);
    let chosen = |set: u32| chosen(set).map(|(_, change)| *change);
    let cost = |set: u32| chosen(set).map(|change| change.cost).sum::<f32>();
    let changed = |set: u32| {
        let mut changed = clues.clone();
        chosen(set).for_each(|change| changed.0[change.cell] = change.digit);
        changed
    };
    let sets = (1..1_u32 << changes.len()).filter(|set| set.count_ones() <= 3);
    let mut sets: Vec<u32> = sets.filter(|&set| cost(set) < UNLIKELY).collect();
    sets.sort_by(|&a, &b| cost(a).total_cmp(&cost(b)));
    match sets
        .into_iter()
        .find(|&set| changed(set).solutions() == Count::One)
    {
        Some(set) => {
            // Either of two clashing clues may be the wrong one.
            let doubted = chosen(set)
                .map(|change| change.cell)
                .chain(clues.clashing())
                .collect();
            *clues = changed(set);
            doubted
        }
        None => {
            let suspects = changes.iter().take(SUSPECTS).map(|change| change.cell);
            suspects.chain(clues.clashing()).collect()
        }
    }
}
