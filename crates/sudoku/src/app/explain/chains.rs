//! Chains, a link to a frame. Each case of a forcing chain is a branch.

use super::Film;
use crate::{
    Candidate, Link, Node, Step, Technique, Unit,
    app::{Branch, Ink, Mark, Sentence},
    board::Board,
};

pub fn chain(film: &mut Film, step: &Step, board: &Board) {
    let (first, last) = (step.marks[0], step.marks[step.marks.len() - 1]);
    follow(film, first, &step.links, 0, board);
    if step.technique == Technique::Cycle {
        film.say(Sentence::LoopAlternates {
            true_one: step.marks[1],
            false_one: first,
        });
    } else {
        // The start is no longer supposed false: it is one of two ends.
        film.pick_out(&[first, last], Ink::Evidence);
        film.shade(step.focus, Ink::Special);
        film.say(Sentence::EitherEnd { first, last });
    }
    film.pick_out(&step.remove, Ink::Wrong);
    film.say(Sentence::EitherWayRulesOut {
        candidates: step.remove.clone(),
    });
}

pub fn forcing_chains(film: &mut Film, step: &Step, board: &Board) {
    let (victim, choices) = (step.remove[0], &step.marks);
    film.shade(step.focus, Ink::Special);
    film.pick_out(choices, Ink::Evidence);
    film.say(match step.units.first() {
        Some(&unit) => Sentence::Places {
            unit,
            digit: choices[0].digit,
            cells: step.focus,
        },
        None => Sentence::Either {
            cell: choices[0].cell,
            digits: step.digits,
        },
    });
    // Each case is followed on a clear board, and the last frame has them all.
    let (start, mut cases) = (film.marks.len(), Vec::new());
    let is_denial = |link: &Link| link.to == Node::from(victim) && !link.strong;
    let chains = step.links.split_inclusive(is_denial);
    for ((branch, &choice), links) in (1..).zip(choices).zip(chains) {
        follow(film, choice, links, branch, board);
        cases.extend(film.marks.drain(start..));
    }
    film.marks.append(&mut cases);
    for (branch, &choice) in (1..).zip(choices) {
        film.pick_out(&[choice], Ink::True(branch));
    }
    film.pick_out(&[victim], Ink::Wrong);
    film.say(Sentence::EveryCaseDenies { at: victim });
}

/// Supposes whatever of `start` sets off the first link, and follows the links from there.
fn follow(film: &mut Film, start: Candidate, links: &[Link], branch: Branch, board: &Board) {
    let holds = !links[0].strong;
    film.pick_out(&[start], ink(holds, branch));
    film.say(Sentence::Suppose {
        at: start,
        holds,
        branch,
    });
    follow_links(film, links, branch, board);
}

fn ink(holds: bool, branch: Branch) -> Ink {
    match holds {
        true => Ink::True(branch),
        false => Ink::False(branch),
    }
}

pub fn follow_links(film: &mut Film, links: &[Link], branch: Branch, board: &Board) {
    for &link in links {
        film.draw(Mark::Link(link, branch));
        film.draw(Mark::Digit(
            link.to.cells,
            link.to.digit,
            ink(link.strong, branch),
        ));
        let (unit, lasting) = (joining_unit(link, board), film.marks.clone());
        film.shade_units(unit.as_slice());
        film.say(Sentence::Follows { link, unit, branch });
        film.marks = lasting;
    }
}

/// The unit that makes a link between cells hold. A strong link has all of its unit's places.
pub fn joining_unit(link: Link, board: &Board) -> Option<Unit> {
    let ends = link.from.cells | link.to.cells;
    let joins = |unit: &Unit| !link.strong || (board.places(link.to.digit) & *unit).within(ends);
    let between_cells = link.from.cells != link.to.cells;
    ends.shared_units().find(joins).filter(|_| between_cells)
}
