//! Arguments that suppose one thing, and follow it a frame at a time. Each case of a forcing chain
//! is a branch.

use super::{
    film::{Film, either_way, first_of, joining_unit},
    mark::{Branch, Ink, Mark},
    patterns,
    sentence::Sentence::*,
};
use crate::{
    Candidate, Cells, Link, Node, Unit,
    solver::{DeadEnd, Inference, Loss, Pattern},
};

pub fn chain(film: &mut Film, links: &[Link]) {
    let (first, last) = (
        candidate(links[0].from),
        candidate(links[links.len() - 1].to),
    );
    film.point(LookAlongChain { start: first }, Cells::NONE, first.cell);
    film.suppose(first, false, 0);
    follow(film, links, 0);
    // The start is no longer supposed false: it is one of two ends.
    film.pick_out(&[first, last], Ink::Evidence);
    film.shade(Cells::from(first.cell) | last.cell, Ink::Special);
    film.say(EitherEnd { first, last });
    film.strike(either_way);
}

pub fn grouped(film: &mut Film, links: &[Link]) {
    let (first, last) = (links[0].from, links[links.len() - 1].to);
    film.point(LookFromGroup { start: first }, Cells::NONE, first.cells);
    film.draw(Mark::Digit(first.cells, first.digit, Ink::False(0)));
    film.say(SupposeAbsent { node: first });
    follow(film, links, 0);
    for end in [first, last] {
        film.shade(end.cells, Ink::Special);
        film.draw(Mark::Digit(end.cells, end.digit, Ink::Evidence));
    }
    film.say(EitherNode { first, last });
    film.strike(either_way);
}

pub fn cycle(film: &mut Film, links: &[Link]) {
    let (false_one, true_one) = (candidate(links[0].from), candidate(links[0].to));
    film.point(
        LookAlongChain { start: false_one },
        Cells::NONE,
        false_one.cell,
    );
    film.suppose(false_one, false, 0);
    follow(film, links, 0);
    film.say(LoopAlternates {
        true_one,
        false_one,
    });
    film.strike(either_way);
}

pub fn forcing(film: &mut Film, unit: Option<Unit>, branches: &[Vec<Link>]) {
    let choices: Vec<_> = branches
        .iter()
        .map(|links| candidate(links[0].from))
        .collect();
    let Candidate { cell, digit } = choices[0];
    if let Some(unit) = unit {
        let cells = film.board.places(digit) & unit;
        film.point(TryEachPlace { digit, unit }, unit.cells(), Cells::NONE);
        film.shade_units(&[unit]);
        film.shade(cells, Ink::Special);
        film.pick_out(&choices, Ink::Evidence);
        film.say(Places { unit, digit, cells });
    } else {
        film.point(TryEachCandidate { cell }, Cells::NONE, cell);
        film.cases(cell);
    }
    // Each case is followed on a clear board, and the last frame has them all.
    let (start, mut cases) = (film.marks.len(), Vec::new());
    for ((branch, &choice), links) in (1..).zip(&choices).zip(branches) {
        film.suppose(choice, true, branch);
        follow(film, links, branch);
        cases.extend(film.marks.drain(start..));
    }
    film.marks.append(&mut cases);
    for (branch, &choice) in (1..).zip(&choices) {
        film.pick_out(&[choice], Ink::True(branch));
    }
    film.strike(|remove| EveryCaseDenies { at: remove[0] });
}

fn follow(film: &mut Film, links: &[Link], branch: Branch) {
    for &link in links {
        let (unit, ink) = (
            joining_unit(link, film.board),
            Ink::supposed(link.strong, branch),
        );
        film.draw(Mark::Link(link, branch));
        film.draw(Mark::Digit(link.to.cells, link.to.digit, ink));
        let area = Mark::Cells(Cells::union(unit), Ink::Area);
        film.say_over(Follows { link, unit, branch }, &[area]);
    }
}

/// A node that is no group.
fn candidate(node: Node) -> Candidate {
    first_of(node.cells).with(node.digit)
}

/// The forced digits stay on the board. What each one rests on is drawn only for its own frame.
pub fn contradiction(film: &mut Film, inferences: &[Inference], end: DeadEnd, lost: &[Loss]) {
    let at = film.remove[0];
    film.point(LookAtSupposition { at }, Cells::NONE, at.cell);
    film.shade(at.cell.into(), Ink::Special);
    film.suppose(at, true, 0);
    for inference in inferences {
        infer(film, inference);
    }
    film.marks.extend(losses(lost));
    match end {
        DeadEnd::NoDigit(cell) => film.shade(cell.into(), Ink::Wrong),
        DeadEnd::NoPlace(unit, _) => film.shade_units(&[unit]),
    }
    film.say(ButThen { end });
    film.strike(|remove| SuppositionFails { at: remove[0] });
}

fn infer(film: &mut Film, inference: &Inference) {
    let (area, cells, digits) = inference.pattern.parts();
    let (mut sentence, effect) = patterns::statement(&inference.pattern);
    let mut marks = losses(&inference.lost);
    if !matches!(inference.pattern, Pattern::NakedSingle { .. }) {
        marks.push(Mark::Cells(area, Ink::Area));
    }
    marks.push(Mark::Cells(cells, Ink::Evidence));
    if let Some(at) = inference.place {
        film.pick_out(&[at], Ink::True(0));
        return film.say_over(sentence, &marks);
    }
    let evidence = film.board.list(cells, digits).into_iter();
    marks.extend(evidence.map(|at| Mark::candidate(at, Ink::Evidence)));
    if let Some((effect, covers)) = effect {
        film.say_over(std::mem::replace(&mut sentence, effect), &marks);
        marks.push(Mark::Cells(Cells::union(covers.iter().copied()), Ink::Area));
    }
    film.pick_out(&inference.remove, Ink::False(0));
    film.say_over(sentence, &marks);
}

/// Each candidate as false, with an arrow from the digit that ruled it out.
fn losses(lost: &[Loss]) -> Vec<Mark> {
    let mut marks = Vec::new();
    for &Loss { at, to } in lost {
        marks.push(Mark::candidate(at, Ink::False(0)));
        marks.extend(to.map(|cause| Mark::Link(Link::weak(cause, at), 0)));
    }
    marks
}
