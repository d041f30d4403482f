//! Reading a mesh as a Sudoku.

mod authors;
mod look;
mod repair;
mod rules;

use super::{
    Attempt,
    digits::{Ink, Network, OTHER, SIDE, Verdict},
    grid::Mesh,
    pixels::{Pixels, median, quantile},
};
use crate::{Board, SudokuCell};
use look::{Look, is_screenshot};
use rules::{Count, Digits};

/// Fewer digits than this are not taken for a Sudoku. A sound one has at least 17.
const FEWEST_DIGITS: usize = 12;
/// A grid with more clues than this is more likely an answer than a puzzle.
const MOST_CLUES: usize = 70;
/// A cell that is read with a lower chance than this is doubtful.
const SURE: f32 = 0.9;

pub fn read(pixels: &Pixels, mesh: &Mesh) -> Option<Attempt> {
    if mesh.size != 9 {
        return None;
    }
    let (mesh, mut verdicts) = upright(pixels, mesh)?;
    let holds_digit = |cell: &usize| likeliest(&verdicts[*cell]) != 0;
    let filled: Vec<usize> = (0..81).filter(holds_digit).collect();
    let clear = filled.iter().filter(|&&cell| verdicts[cell].digit() > SURE);
    if clear.count() < FEWEST_DIGITS {
        return None;
    }
    let looks: Vec<Look> = (0..81).map(|cell| Look::of(pixels, &mesh, cell)).collect();
    let height = median(filled.iter().map(|&cell| looks[cell].height));
    look_closer(pixels, &mesh, &filled, height, &mut verdicts);
    if is_screenshot(&looks) {
        // The network judges a cell alone, and cannot know how small this app's notes are.
        let is_small = |&cell: &usize| looks[cell].height < 0.62 * height;
        for cell in (0..81).filter(is_small) {
            verdicts[cell].chances[0] = 1.0;
            verdicts[cell].chances[1..]
                .iter_mut()
                .for_each(|chance| *chance *= 0.01);
        }
    }
    let seen = Digits(std::array::from_fn(|cell| likeliest(&verdicts[cell])));
    let clashing = seen.clashing().count();
    let is_clear = |&cell: &usize| verdicts[cell].chances[usize::from(seen.0[cell])] > SURE;
    let clear = seen.filled().filter(is_clear).count();
    if clear < FEWEST_DIGITS || clashing * 2 > seen.filled().count() {
        return None;
    }

    let authors = authors::tell(&looks, &seen, &verdicts);
    let mut clues = seen.only(&authors.clues);
    let mut unsure = authors.unsure;
    let entered: Vec<usize> = seen.filled().filter(|&cell| clues.0[cell] == 0).collect();
    unsure.extend(repair::repair(&mut clues, &verdicts, &entered));
    unsure.extend(
        (0..81).filter(|cell| !is_clear(cell) || !pixels.contains(mesh.cell(*cell).centre())),
    );

    let cell = |cell: usize| match clues.0[cell] {
        0 if entered.contains(&cell) => SudokuCell::Entered(seen.0[cell]),
        0 => SudokuCell::Empty,
        digit => SudokuCell::Clue(digit),
    };
    let plain = (0..81).filter(is_clear).count().saturating_sub(clashing);
    Some(Attempt {
        board: Board::Sudoku((0..81).map(cell).collect()),
        is_sound: clues.filled().count() <= MOST_CLUES && clues.solutions() == Count::One,
        likeness: plain as f32 / 81.0,
        mesh,
        unsure,
    })
}

/// The likeliest digit, or 0 for none.
fn likeliest(verdict: &Verdict) -> u8 {
    let chance = |digit: &u8| match digit {
        0 => verdict.chances[0] + verdict.chances[OTHER] / 4.0,
        _ => verdict.chances[usize::from(*digit)],
    };
    (0..=9)
        .max_by(|a, b| chance(a).total_cmp(&chance(b)))
        .unwrap_or(0)
}

/// The mesh turned so that most of its digits stand upright, and what its cells then hold.
fn upright(pixels: &Pixels, mesh: &Mesh) -> Option<(Mesh, Vec<Verdict>)> {
    let inks: Vec<Ink> = (0..81)
        .map(|cell| Ink::of(&mesh.patch(pixels, cell, 1.0, SIDE)))
        .collect();
    // Even the emptiest puzzle has digits in a fifth of its cells.
    let usual = quantile(inks.iter().map(Ink::contrast), 0.88);
    if usual < 0.02 {
        return None;
    }
    let mut inputs: Vec<_> = inks.iter().map(|ink| ink.input(usual)).collect();
    let mut mesh = mesh.clone();
    let mut best: Option<(f32, Mesh, Vec<Verdict>)> = None;
    for _ in 0..4 {
        let verdicts = Network::trained().judge(&inputs);
        let digits: f32 = verdicts.iter().map(Verdict::digit).sum();
        let others: f32 = verdicts.iter().map(|verdict| verdict.chances[OTHER]).sum();
        if digits + others < FEWEST_DIGITS as f32 / 2.0 {
            break;
        }
        if best.as_ref().is_none_or(|best| digits - others > best.0) {
            best = Some((digits - others, mesh.clone(), verdicts));
        }
        if others < 0.03 * digits {
            break;
        }
        mesh = mesh.turned();
        inputs = turned(&inputs).iter().map(|input| turned(input)).collect();
    }
    best.map(|(_, mesh, verdicts)| (mesh, verdicts))
}

/// Takes a second opinion on which digit each of these cells holds, from a view that digits of this
/// height fill. It has no say in whether there is one, since it enlarges notes too.
fn look_closer(
    pixels: &Pixels,
    mesh: &Mesh,
    cells: &[usize],
    height: f32,
    verdicts: &mut [Verdict],
) {
    let extent = (height / 0.62).clamp(0.66, 0.9);
    let input = |&cell: &usize| {
        let ink = Ink::of(&mesh.patch(pixels, cell, extent, SIDE));
        ink.input(ink.contrast())
    };
    let inputs: Vec<_> = cells.iter().map(input).collect();
    for (&cell, second) in cells.iter().zip(Network::trained().judge(&inputs)) {
        let first = verdicts[cell];
        let both = |digit: usize| (first.chances[digit] * second.chances[digit]).sqrt() + 1e-12;
        let scale = first.digit() / (1..=9).map(both).sum::<f32>();
        (1..=9).for_each(|digit| verdicts[cell].chances[digit] = both(digit) * scale);
    }
}

/// A square's items as [`Mesh::turned`] counts them.
fn turned<T: Clone>(square: &[T]) -> Vec<T> {
    let side = square.len().isqrt();
    let item = |place: usize| square[place % side * side + side - 1 - place / side].clone();
    (0..square.len()).map(item).collect()
}
