//! Finds the patterns among some numbers. Each test is on sets of cells, so it holds in any rotation.

use super::{NamedStep, Pattern};
use crate::{Cell, Clue, Rule, Step};

/// The most numbers in a chain.
const LONGEST_CHAIN: usize = 5;

/// Every instance of every pattern with a test of its own, without its premises.
///
/// The numbers of a pair are in the order of [`Rule::Two`], those of a wall or a chain in their
/// own order, and any other three have the one that touches both in the middle.
pub fn sightings(clues: &[Clue]) -> Vec<NamedStep> {
    let (settled, open): (Vec<&Clue>, Vec<&Clue>) = (clues.iter())
        .partition(|clue| clue.needs == 0 || usize::from(clue.needs) == clue.covered.len());
    let mut found: Vec<NamedStep> = settled.into_iter().map(basic).collect();
    for &centre in &open {
        let near = overlapping(centre, &open);
        for (index, &first) in near.iter().enumerate() {
            found.extend(pair(centre, first));
            found.extend(one_two_two_one(centre, first, &open));
            for &second in &near[..index] {
                found.extend(one_two_one(first, centre, second));
                found.extend(three(first, centre, second));
            }
        }
        chains(
            &mut vec![centre],
            &centre.covered,
            centre.needs,
            &open,
            &mut found,
        );
    }
    found
}

fn overlapping<'a>(clue: &Clue, all: &[&'a Clue]) -> Vec<&'a Clue> {
    let overlaps = |other: &&Clue| {
        (1..=2).contains(&other.cell.distance(clue.cell))
            && other.covered.iter().any(|cell| clue.covered.contains(cell))
    };
    all.iter().copied().filter(overlaps).collect()
}

fn without(cells: &[Cell], others: &[Cell]) -> Vec<Cell> {
    cells
        .iter()
        .copied()
        .filter(|cell| !others.contains(cell))
        .collect()
}

fn shared(first: &Clue, second: &Clue) -> Vec<Cell> {
    let cells = first.covered.iter().copied();
    cells.filter(|cell| second.covered.contains(cell)).collect()
}

/// The cells of some numbers that are not among `others`, each once.
fn all_without(numbers: &[&Clue], others: &[Cell]) -> Vec<Cell> {
    numbers.iter().fold(Vec::new(), |mut cells, clue| {
        cells.extend(without(&without(&clue.covered, others), &cells));
        cells
    })
}

/// The step from one cell to another, right and down.
fn way(from: Cell, to: Cell) -> (i16, i16) {
    (
        i16::from(to.col) - i16::from(from.col),
        i16::from(to.row) - i16::from(from.row),
    )
}

/// Whether the cells lie side by side in a row or a column, in this order.
fn is_run(cells: &[Cell]) -> bool {
    let (right, down) = way(cells[0], cells[1]);
    right.abs() + down.abs() == 1
        && cells
            .windows(2)
            .all(|two| way(two[0], two[1]) == (right, down))
}

fn sighting(pattern: Pattern, numbers: &[&Clue], mines: Vec<Cell>, safe: Vec<Cell>) -> NamedStep {
    let rule = match numbers {
        [_] => Rule::One,
        [first, second] => Rule::Two {
            shared: shared(first, second).len() as u8,
        },
        _ => Rule::Group,
    };
    let numbers = numbers.iter().copied().cloned().collect();
    let step = Step {
        rule,
        numbers,
        premises: Vec::new(),
        safe,
        mines,
    };
    NamedStep { pattern, step }
}

fn basic(clue: &Clue) -> NamedStep {
    match clue.needs {
        0 => sighting(Pattern::Basic, &[clue], Vec::new(), clue.covered.clone()),
        _ => sighting(Pattern::Basic, &[clue], clue.covered.clone(), Vec::new()),
    }
}

fn pair(first: &Clue, second: &Clue) -> Option<NamedStep> {
    let mines = without(&first.covered, &second.covered);
    let safe = without(&second.covered, &first.covered);
    (first.needs == second.needs + mines.len() as u8 && mines.len() + safe.len() > 0)
        .then(|| sighting(pair_pattern(first, second), &[first, second], mines, safe))
}

/// The name of a step of [`Rule::Two`].
pub fn pair_pattern(first: &Clue, second: &Clue) -> Pattern {
    match (&shared(first, second)[..], second.needs, first.needs) {
        ([_, _, _], 1, 1 | 2) | ([_, _, _], 2, 2..=4) => Pattern::Triangle,
        (&[one, other], 1, 1) if is_run(&[one, second.cell, other]) => Pattern::Hole,
        _ if first.needs == second.needs => Pattern::OneOne,
        _ => Pattern::OneTwo,
    }
}

/// The mine that a 2 with three cells along a wall has beyond the 1 beside it.
fn beyond(two: &Clue, one: &Clue) -> Option<Cell> {
    let is_wall = (two.needs, one.needs, two.covered.len()) == (2, 1, 3) && is_run(&two.covered);
    let own = is_wall.then(|| without(&two.covered, &one.covered))?;
    (own.len() == 1).then(|| own[0])
}

fn wall(pattern: Pattern, numbers: &[&Clue], mines: [Cell; 2]) -> Option<NamedStep> {
    let cells: Vec<Cell> = numbers.iter().map(|clue| clue.cell).collect();
    (is_run(&cells) && mines[0] != mines[1]).then(|| {
        sighting(
            pattern,
            numbers,
            mines.to_vec(),
            all_without(numbers, &mines),
        )
    })
}

fn one_two_one(first: &Clue, two: &Clue, last: &Clue) -> Option<NamedStep> {
    let mines = [beyond(two, last)?, beyond(two, first)?];
    wall(Pattern::OneTwoOne, &[first, two, last], mines)
}

fn one_two_two_one(second: &Clue, third: &Clue, all: &[&Clue]) -> Option<NamedStep> {
    if way(second.cell, third.cell) < (0, 0) || shared(second, third).len() != 2 {
        return None;
    }
    let end = |inner: &Clue, two: &Clue| {
        let one = *all
            .iter()
            .find(|one| is_run(&[inner.cell, two.cell, one.cell]))?;
        Some((one, beyond(two, one)?))
    };
    let ((first, mine), (last, other)) = (end(third, second)?, end(second, third)?);
    wall(
        Pattern::OneTwoTwoOne,
        &[first, second, third, last],
        [mine, other],
    )
}

/// Two numbers that each put a bound on a different part of a third one's cells.
fn three(first: &Clue, centre: &Clue, last: &Clue) -> Option<NamedStep> {
    let (one, other) = (shared(first, centre), shared(last, centre));
    if one.iter().any(|cell| other.contains(cell)) {
        return None;
    }
    let own = without(&without(&centre.covered, &one), &other);
    let outer = all_without(&[first, last], &centre.covered);
    let least = |clue: &Clue, part: &[Cell]| {
        clue.needs
            .saturating_sub((clue.covered.len() - part.len()) as u8)
    };
    let floors = [least(first, &one), least(last, &other)];
    let is_capped = centre.needs == first.needs + last.needs + own.len() as u8;
    let is_supplied = !floors.contains(&0) && centre.needs == floors[0] + floors[1];
    if !(is_capped || is_supplied) || own.len() + outer.len() == 0 {
        return None;
    }
    let ((a, b), (c, d)) = (way(centre.cell, first.cell), way(centre.cell, last.cell));
    let has_pairs = one.len() == 2 && other.len() == 2;
    let is_corner = has_pairs && own.len() == 1 && a * c + b * d == 0;
    let pattern = match (first.needs, centre.needs, last.needs) {
        (1, 3, 1) if is_corner => Pattern::OneThreeOneCorner,
        (2, 2, 2) if is_corner => Pattern::TwoTwoTwoCorner,
        (1, 2, 1) if has_pairs && own.is_empty() => Pattern::Squeeze,
        _ => Pattern::ThreeNumbers,
    };
    let (mines, safe) = if is_capped {
        (own, outer)
    } else {
        (outer, own)
    };
    Some(sighting(pattern, &[first, centre, last], mines, safe))
}

/// Goes on from a run whose last number has just so many `mines` in these `cells`.
fn chains<'a>(
    run: &mut Vec<&'a Clue>,
    cells: &[Cell],
    mines: u8,
    all: &[&'a Clue],
    found: &mut Vec<NamedStep>,
) {
    for &next in all {
        let takes_all = next.cell.distance(cells[0]) == 1
            && next.covered.len() > cells.len()
            && cells.iter().all(|cell| next.covered.contains(cell));
        if !takes_all || next.needs < mines || run.contains(&next) {
            continue;
        }
        let (rest, needs) = (without(&next.covered, cells), next.needs - mines);
        run.push(next);
        match (needs == 0, usize::from(needs) == rest.len()) {
            (false, false) if run.len() < LONGEST_CHAIN => chains(run, &rest, needs, all, found),
            (true, _) if run.len() > 2 => {
                found.push(sighting(Pattern::Chain, run, Vec::new(), rest))
            }
            (_, true) if run.len() > 2 => {
                found.push(sighting(Pattern::Chain, run, rest, Vec::new()))
            }
            _ => {}
        }
        run.pop();
    }
}
