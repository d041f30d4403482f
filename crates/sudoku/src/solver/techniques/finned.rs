//! Finned fish: a fish but for a few places of its base lines, the fins, which all lie in one box.
//! Either a fin holds the digit or the fish does its work, so the digit leaves the crossing lines
//! within that box. A sashimi fish lacks a corner beside its fins, and needs no search of its own.

use super::found::Found;
use crate::{
    Cells, Digit, Unit,
    solver::{Board, Proof},
};

pub fn search(board: &Board, size: usize, found: &mut Found) {
    let (rows, columns) = (board.geometry().rows(), board.geometry().columns());
    for digit in Digit::all() {
        for (bases, covers) in [(rows, columns), (columns, rows)] {
            let mut usable = bases.to_vec();
            usable.retain(|&line| (board.places(digit) & line).len() > 1);
            each_choice(&usable, size, &mut Vec::new(), &mut |bases| {
                on_bases(board, digit, bases, covers, found);
            });
        }
    }
}

fn on_bases(board: &Board, digit: Digit, bases: &[Unit], crossing: &[Unit], found: &mut Found) {
    let places = board.places(digit) & Cells::union(bases.iter().copied());
    let crosses = |cells: Cells, line: Unit| !(cells & line).is_empty();
    for &square in board
        .geometry()
        .boxes()
        .iter()
        .filter(|&&square| crosses(places, square))
    {
        // Outside the fins' box every place must be covered. The other lines are free to choose.
        let is_needed = |line: &Unit| crosses(places - square, *line);
        let needed = crossing.iter().copied().filter(is_needed);
        if needed.clone().count() > bases.len() {
            continue;
        }
        let mut free = crossing.to_vec();
        free.retain(|line| crosses(places, *line) && !is_needed(line));
        each_choice(&free, bases.len(), &mut needed.collect(), &mut |covers| {
            let cover = Cells::union(covers.iter().copied());
            let (body, fins) = (places & cover, places - cover);
            if !fins.is_empty() && bases.iter().all(|&line| crosses(body, line)) {
                let remove = board.list((cover & square) - places, digit.into());
                found.add(remove, places.len() + fins.len(), || Proof::FinnedFish {
                    bases: bases.to_vec(),
                    covers: (crossing.iter().copied().filter(|l| covers.contains(l))).collect(),
                    body,
                    fins,
                });
            }
        });
    }
}

/// Offers `visit` each way to bring `chosen` up to `size` lines.
fn each_choice(rest: &[Unit], size: usize, chosen: &mut Vec<Unit>, visit: &mut dyn FnMut(&[Unit])) {
    if chosen.len() == size {
        return visit(chosen);
    }
    for (index, &line) in rest.iter().enumerate() {
        chosen.push(line);
        each_choice(&rest[index + 1..], size, chosen, visit);
        chosen.pop();
    }
}
