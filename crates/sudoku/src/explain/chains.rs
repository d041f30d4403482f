//! Arguments that suppose one thing, and follow it a frame at a time. Each case of a forcing chain
//! is a branch.

use play::say;

use super::{
    film::{Film, either_way, follows, joining_unit},
    line::Chip,
    mark::{
        Branch,
        Ink::{self, *},
        Mark,
    },
    patterns,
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
    begin(film, first);
    follow(film, links, 0);
    // The start is no longer supposed false: it is one of two ends.
    film.pick_out(&[first, last], Evidence);
    film.shade(Cells::from(first.cell) | last.cell, Special);
    film.say(say!(
        chain.either_end,
        first_cell = Special.cell(first.cell),
        first = Evidence.digit(first.digit),
        last_cell = Special.cell(last.cell),
        last = Evidence.digit(last.digit)
    ));
    film.strike(either_way);
}

pub fn grouped(film: &mut Film, links: &[Link]) {
    let (first, last) = (links[0].from, links[links.len() - 1].to);
    let (cells, digit) = (Special.place(first.cells), Area.digit(first.digit));
    film.point(say!(look.group, cells, digit), Cells::NONE, first.cells);
    film.draw(Mark::Digit(first.cells, first.digit, False(0)));
    let (cells, digit) = (Chip::unshaded(first.cells), False(0).digit(first.digit));
    film.say(say!(group.suppose_not, cells, digit));
    follow(film, links, 0);
    for end in [first, last] {
        film.shade(end.cells, Special);
        film.draw(Mark::Digit(end.cells, end.digit, Evidence));
    }
    film.say(say!(
        group.either_end,
        first_cells = Special.place(first.cells),
        first = Evidence.digit(first.digit),
        last_cells = Special.place(last.cells),
        last = Evidence.digit(last.digit)
    ));
    film.strike(either_way);
}

pub fn cycle(film: &mut Film, links: &[Link]) {
    let (false_one, true_one) = (candidate(links[0].from), candidate(links[0].to));
    begin(film, false_one);
    follow(film, links, 0);
    film.say(say!(
        chain.loop_alternates,
        true_one = Chip::Example(true_one, True(0)),
        false_one = Chip::Example(false_one, False(0))
    ));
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
        let look = say!(look.each_place, digit = Area.digit(digit), unit);
        film.point(look, unit.cells(), Cells::NONE);
        film.shade_units(&[unit]);
        film.shade(cells, Special);
        film.pick_out(&choices, Evidence);
        let (digit, cells) = (Evidence.digit(digit), Special.any_cell(cells));
        film.say(say!(pattern.confined, unit, digit, cells));
    } else {
        let look = say!(look.each_candidate, cell = Special.cell(cell));
        film.point(look, Cells::NONE, cell);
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
        film.pick_out(&[choice], True(branch));
    }
    let at = film.remove[0];
    let (cell, digit) = (Chip::unshaded(at.cell), Wrong.digit(at.digit));
    film.strike(|_| say!(chain.every_case, cell, digit));
}

/// A chain and a cycle start from a candidate that is supposed false.
fn begin(film: &mut Film, start: Candidate) {
    let (cell, digit) = (Special.cell(start.cell), Area.digit(start.digit));
    film.point(say!(look.chain, cell, digit), Cells::NONE, start.cell);
    film.suppose(start, false, 0);
}

fn follow(film: &mut Film, links: &[Link], branch: Branch) {
    for &link in links {
        let (unit, ink) = (
            joining_unit(link, film.board),
            Ink::supposed(link.strong, branch),
        );
        film.draw(Mark::Link(link, branch));
        film.draw(Mark::Digit(link.to.cells, link.to.digit, ink));
        let area = Mark::Cells(Cells::union(unit), Area);
        film.say_over(follows(link, unit, branch), &[area]);
    }
}

/// A node that is no group.
fn candidate(node: Node) -> Candidate {
    node.cells.first().with(node.digit)
}

/// The forced digits stay on the board. What each one rests on is drawn only for its own frame.
pub fn contradiction(film: &mut Film, inferences: &[Inference], end: DeadEnd, lost: &[Loss]) {
    let at = film.remove[0];
    let (cell, digit) = (Special.cell(at.cell), Area.digit(at.digit));
    film.point(say!(look.supposition, cell, digit), Cells::NONE, at.cell);
    film.shade(at.cell.into(), Special);
    film.suppose(at, true, 0);
    for inference in inferences {
        infer(film, inference);
    }
    film.marks.extend(losses(lost));
    match end {
        DeadEnd::NoDigit(cell) => {
            film.shade(cell.into(), Wrong);
            film.say(say!(trial.no_digit, cell = Wrong.cell(cell)));
        }
        DeadEnd::NoPlace(unit, digit) => {
            film.shade_units(&[unit]);
            film.say(say!(trial.no_place, unit, digit = False(0).digit(digit)));
        }
    }
    let (cell, digit) = (Special.cell(at.cell), Wrong.digit(at.digit));
    film.strike(|_| say!(trial.fails, cell, digit));
}

fn infer(film: &mut Film, inference: &Inference) {
    let (area, cells, digits) = inference.pattern.parts();
    let (mut sentence, effect) = patterns::statement(&inference.pattern);
    let mut marks = losses(&inference.lost);
    if !matches!(inference.pattern, Pattern::NakedSingle { .. }) {
        marks.push(Mark::Cells(area, Area));
    }
    marks.push(Mark::Cells(cells, Evidence));
    if let Some(at) = inference.place {
        film.pick_out(&[at], True(0));
        return film.say_over(sentence, &marks);
    }
    let evidence = film.board.list(cells, digits).into_iter();
    marks.extend(evidence.map(|at| Mark::candidate(at, Evidence)));
    if let Some((effect, covers)) = effect {
        film.say_over(std::mem::replace(&mut sentence, effect), &marks);
        marks.push(Mark::Cells(Cells::union(covers.iter().copied()), Area));
    }
    film.pick_out(&inference.remove, False(0));
    film.say_over(sentence, &marks);
}

/// Each candidate as false, with an arrow from the digit that ruled it out.
fn losses(lost: &[Loss]) -> Vec<Mark> {
    let mut marks = Vec::new();
    for &Loss { at, to } in lost {
        marks.push(Mark::candidate(at, False(0)));
        marks.extend(to.map(|cause| Mark::Link(Link::weak(cause, at), 0)));
    }
    marks
}
