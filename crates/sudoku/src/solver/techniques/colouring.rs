//! Colouring: where a unit has two places for a digit, exactly one holds it. Following such pairs
//! gives a cluster in two colours, of which one is all true and the other all false.

use super::found::Found;
use crate::{
    Cell, Cells, Digit, Link,
    solver::{Board, Clash, Cluster, Proof},
};

pub fn simple(board: &Board, found: &mut Found) {
    for digit in Digit::all() {
        for cluster in clusters(board, digit) {
            let mut add = |victims: Cells, clash| {
                let (remove, size) = (board.list(victims, digit.into()), cluster.links.len());
                found.add(remove, size, || Proof::Colouring {
                    clusters: vec![cluster.clone()],
                    clash,
                });
            };
            let [one, other] = cluster.colours;
            if cluster.links.len() > 1 {
                add(
                    (board.all_peers(one) & board.all_peers(other)) - one - other,
                    Clash::Trap,
                );
            }
            for colour in cluster.colours {
                if let Some([first, second]) = meeting(board, colour, colour) {
                    add(colour, Clash::Wrap(Cells::from(first) | second));
                }
            }
        }
    }
}

pub fn multiple(board: &Board, found: &mut Found) {
    for digit in Digit::all() {
        let clusters = clusters(board, digit);
        for first in &clusters {
            for second in clusters.iter().filter(|&second| second != first) {
                compare(board, digit, [first, second], found);
            }
        }
    }
}

fn compare(board: &Board, digit: Digit, [first, second]: [&Cluster; 2], found: &mut Found) {
    let mut add = |victims: Cells, clash| {
        let size = first.links.len() + second.links.len();
        found.add(board.list(victims, digit.into()), size, || {
            Proof::Colouring {
                clusters: vec![first.clone(), second.clone()],
                clash,
            }
        });
    };
    let (mut bridges, mut all_victims) = (Vec::new(), Cells::NONE);
    for side in 0..2 {
        let meetings = (second.colours).map(|colour| meeting(board, first.colours[side], colour));
        if let [Some(one), Some(other)] = meetings {
            add(first.colours[side], Clash::Pincer([one, other]));
        }
        for (met, pair) in meetings.into_iter().enumerate() {
            let (one, other) = (first.colours[1 - side], second.colours[1 - met]);
            let victims =
                (board.places(digit) & board.all_peers(one) & board.all_peers(other)) - one - other;
            if let Some(pair) = pair.filter(|_| !victims.is_empty()) {
                add(victims, Clash::Bridges(vec![pair]));
                bridges.push(pair);
                all_victims |= victims;
            }
        }
    }
    add(all_victims, Clash::Bridges(bridges));
}

/// A cell of each set, such that the two see each other.
fn meeting(board: &Board, mut these: Cells, those: Cells) -> Option<[Cell; 2]> {
    these.find_map(|cell| Some([cell, (board.peers(cell) & those).next()?]))
}

fn clusters(board: &Board, digit: Digit) -> Vec<Cluster> {
    let (places, mut clusters) = (board.places(digit), Vec::new());
    let mut left = places;
    while let Some(start) = left.next() {
        let (mut colours, mut links) = ([start.into(), Cells::NONE], Vec::new());
        let mut waiting = vec![(start, 0)];
        while let Some((cell, side)) = waiting.pop() {
            for unit in board.units_of(cell) {
                if let Some(partner) = ((places & unit) - cell).single()
                    && left.contains(partner)
                {
                    left -= partner;
                    colours[1 - side] |= partner;
                    waiting.push((partner, 1 - side));
                    links.push(Link::strong(cell.with(digit), partner.with(digit)));
                }
            }
        }
        clusters.extend((!links.is_empty()).then_some(Cluster { colours, links }));
    }
    clusters
}
