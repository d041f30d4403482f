//! Almost locked sets: cells of a unit with one digit more than there are cells. A set that loses a
//! digit is locked, and uses all its others. Two sets are *joined* by a digit if every place for it
//! in one sees every place for it in the other, so that at least one of them loses it.

use super::found::Found;
use crate::{
    Candidate, Candidates, Cells, Digit,
    solver::{Board, Proof},
};

/// The most sets that are compared, the smallest first. A grid in play has a few hundred.
const MOST_SETS: usize = 1_000;
/// The most sets in a chain.
const LONGEST: usize = 6;

struct Set {
    cells: Cells,
    digits: Candidates,
    /// By digit: its places in the set, and those outside that see them all.
    places: [Cells; 9],
    seen: [Cells; 9],
}

impl Set {
    fn all(board: &Board) -> Vec<Self> {
        let mut all = Vec::new();
        for unit in board.units() {
            let is_almost_locked = |cells: &Cells| board.digits_in(*cells).len() == cells.len() + 1;
            let sets = (board.open() & unit).subsets().filter(is_almost_locked);
            all.extend(sets.filter(|cells| board.shared_units(*cells).next() == Some(unit)));
        }
        all.sort_by_key(|cells| cells.len());
        all.truncate(MOST_SETS);
        all.iter().map(|&cells| Self::new(board, cells)).collect()
    }

    fn new(board: &Board, cells: Cells) -> Self {
        let digits = board.digits_in(cells);
        let (mut places, mut seen) = ([Cells::NONE; 9], [Cells::NONE; 9]);
        for digit in digits {
            places[digit.index()] = board.places(digit) & cells;
            seen[digit.index()] = board.places(digit) & board.common_peers(places[digit.index()]);
        }
        Self {
            cells,
            digits,
            places,
            seen,
        }
    }

    fn joints(&self, other: &Self) -> Candidates {
        let joins = |digit: &Digit| other.places[digit.index()].within(self.seen[digit.index()]);
        let joints = (self.digits & other.digits).filter(joins);
        joints.fold(Candidates::NONE, |all, digit| all | digit)
    }

    /// What goes if one of the two sets is locked, and so uses all its digits but the `spared`.
    fn victims(&self, other: &Self, spared: Candidates) -> Vec<Candidate> {
        let mut victims = Vec::new();
        for digit in (self.digits & other.digits) - spared {
            let cells = self.seen[digit.index()] & other.seen[digit.index()];
            victims.extend(cells.map(|cell| cell.with(digit)));
        }
        victims
    }
}

/// For each set and digit, the sets that the digit joins it to.
fn neighbours(sets: &[Set]) -> Vec<[Vec<usize>; 9]> {
    let mut all = vec![<[Vec<usize>; 9]>::default(); sets.len()];
    for (first, set) in sets.iter().enumerate() {
        for (second, other) in sets[..first].iter().enumerate() {
            for digit in set.joints(other) {
                all[first][digit.index()].push(second);
                all[second][digit.index()].push(first);
            }
        }
    }
    all
}

fn add_chain(found: &mut Found, remove: Vec<Candidate>, sets: &[&Set], joints: &[Digit]) {
    // Sets that share cells are harder to see.
    let cells: usize = sets.iter().map(|set| set.cells.len()).sum();
    let distinct = sets.iter().fold(Cells::NONE, |all, set| all | set.cells);
    found.add(remove, 3 * cells - 2 * distinct.len(), || Proof::SetChain {
        sets: sets.iter().map(|set| set.cells).collect(),
        joints: joints.to_vec(),
    });
}

/// ALS-XZ: two joined sets. If two digits join them, each loses one, and both are locked.
pub fn xz(board: &Board, found: &mut Found) {
    let sets = Set::all(board);
    for (index, second) in sets.iter().enumerate() {
        // Within one unit, two such sets are only a naked subset.
        let is_apart = |first: &&Set| {
            board
                .shared_units(first.cells | second.cells)
                .next()
                .is_none()
        };
        for first in sets[..index].iter().filter(is_apart) {
            let joints = first.joints(second);
            for x in joints {
                add_chain(
                    found,
                    first.victims(second, x.into()),
                    &[first, second],
                    &[x],
                );
            }
            if joints.len() == 2 {
                let (cells, mut remove) = (first.cells | second.cells, Vec::new());
                for digit in Digit::all() {
                    let [one, other] = [first, second].map(|set| set.seen[digit.index()]);
                    let victims = if joints.contains(digit) {
                        one & other
                    } else {
                        one | other
                    };
                    remove.extend(victims.map(|cell| cell.with(digit)));
                }
                let sets = [first.cells, second.cells];
                found.add(remove, cells.len(), || Proof::SetLoop { sets, joints });
            }
        }
    }
}

/// ALS-XY-Wing: a set that is joined to two others by different digits.
pub fn xy_wing(board: &Board, found: &mut Found) {
    let sets = Set::all(board);
    for (pivot, joined) in sets.iter().zip(neighbours(&sets)) {
        let mut digits = pivot.digits;
        while let Some(x) = digits.next() {
            for y in digits {
                for first in joined[x.index()].iter().map(|&index| &sets[index]) {
                    for last in joined[y.index()].iter().map(|&index| &sets[index]) {
                        let remove = first.victims(last, Candidates::from(x) | y);
                        if !remove.is_empty() && first.cells != last.cells {
                            add_chain(found, remove, &[first, pivot, last], &[x, y]);
                        }
                    }
                }
            }
        }
    }
}

/// A set that a chain has locked.
#[derive(Clone, Copy)]
struct Locked {
    set: usize,
    lost: Digit,
    /// The sets in the chain so far.
    length: usize,
    parent: Option<usize>,
}

/// ALS chain: four or more sets, each joined to the next by a digit other than the one before.
pub fn chains(board: &Board, found: &mut Found) {
    let sets = Set::all(board);
    let joined = neighbours(&sets);
    for x in Digit::all() {
        // Sets with the same places for the first digit set off the same chains.
        let mut waiting: Vec<_> = (0..sets.len())
            .filter(|&i| sets[i].digits.contains(x))
            .collect();
        while let Some(&start) = waiting.first() {
            let is_alike = |&i: &usize| sets[i].places[x.index()] == sets[start].places[x.index()];
            let starts: Vec<_>;
            (starts, waiting) = waiting.into_iter().partition(is_alike);
            let locked = lock_from(&sets, &joined, start, x);
            for end in locked.iter().filter(|end| end.length >= 4) {
                for first in starts.iter().map(|&index| &sets[index]) {
                    let remove = first.victims(&sets[end.set], Candidates::from(x) | end.lost);
                    if remove.is_empty() {
                        continue;
                    }
                    let (mut path, mut joints) = (vec![first], Vec::new());
                    for link in std::iter::successors(Some(end), |at| locked.get(at.parent?)) {
                        path.insert(1, &sets[link.set]);
                        joints.insert(0, link.lost);
                    }
                    let is_new = |i: usize| path[..i].iter().all(|set| set.cells != path[i].cells);
                    if (1..path.len()).all(is_new) {
                        add_chain(found, remove, &path, &joints);
                    }
                }
            }
        }
    }
}

/// The sets that are locked if `start` holds `x`, each by a shortest chain.
fn lock_from(sets: &[Set], joined: &[[Vec<usize>; 9]], start: usize, x: Digit) -> Vec<Locked> {
    let (mut locked, mut reached) = (Vec::new(), vec![Candidates::NONE; sets.len()]);
    let mut spread = |locked: &mut Vec<Locked>, from: usize, lost: Digit, length, parent| {
        for &set in &joined[from][lost.index()] {
            if !reached[set].contains(lost) {
                reached[set] |= lost;
                locked.push(Locked {
                    set,
                    lost,
                    length,
                    parent,
                });
            }
        }
    };
    spread(&mut locked, start, x, 2, None);
    let (mut index, mut used) = (0, vec![Candidates::NONE; sets.len()]);
    while let Some(&at) = locked.get(index).filter(|at| at.length < LONGEST) {
        for digit in sets[at.set].digits - at.lost - used[at.set] {
            used[at.set] |= digit;
            spread(&mut locked, at.set, digit, at.length + 1, Some(index));
        }
        index += 1;
    }
    locked
}

/// Death blossom: each candidate of a cell locks a set, and all those sets have one other digit.
pub fn death_blossom(board: &Board, found: &mut Found) {
    let sets = Set::all(board);
    for stem in board.open() {
        let locked_by = |digit: Digit| -> Vec<&Set> {
            let locks = |set: &&Set| set.seen[digit.index()].contains(stem);
            sets.iter().filter(locks).collect()
        };
        let choices: Vec<_> = board.candidates(stem).map(locked_by).collect();
        if choices.len() < 2 {
            continue;
        }
        for Candidate { cell, digit } in
            board.list(board.open(), Candidates::ALL - board.candidates(stem))
        {
            let sees = |set: &&Set| set.seen[digit.index()].contains(cell);
            let petals = choices.iter().map(|sets| sets.iter().copied().find(sees));
            let Some(petals) = petals.collect::<Option<Vec<_>>>() else {
                continue;
            };
            let victims =
                (petals.iter()).fold(Cells::ALL, |all, set| all & set.seen[digit.index()]);
            let size = petals.iter().map(|set| set.cells.len()).sum();
            found.add(board.list(victims, digit.into()), size, || Proof::Blossom {
                stem,
                petals: petals.iter().map(|set| set.cells).collect(),
            });
        }
    }
}
